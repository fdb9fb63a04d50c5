import type { account as english } from "../en/account";

export const account: typeof english = {
  account: {
    chooseName: "Elige un nombre",
    name: "Tu nombre",
    nameHelp: "Una palabra, sin espacios. Sin contraseña ni correo: este navegador te recuerda.",
    inviteCode: "Código de invitación",
    haveName: "Ya tengo un nombre aquí",
    linkOrToken: "Enlace de acceso o token",
    linkOrTokenHelp: "El enlace está en la página de tu cuenta, en tu otro dispositivo, y también lo da «gamecli web».",
    signIn: "Iniciar sesión",
    signedInAs: (name) => `Has entrado como ${name}.`,
    yourProfile: "Tu perfil y tus puntuaciones",
    otherDevice: "Juega en otro dispositivo",
    otherDeviceHelp:
      "Abre allí tu enlace de acceso o escanea su código. No lo compartas: quien lo tenga puede jugar en tu nombre.",
    linkWorksOnce: "Cada enlace sirve para un solo dispositivo.",
    showLink: "Mostrar mi enlace de acceso",
    hideLink: "Ocultar el enlace",
    signInLink: "Tu enlace de acceso",
    signOut: "Cerrar sesión",
    signOutHelp: "Solo se cierra la sesión de este navegador. Para volver necesitarás un enlace de acceso.",
    signOutTitle: "¿Cerrar sesión?",
    loseName: (name) =>
      `No hay contraseña. Si no has guardado un enlace de acceso sin usar ni has entrado en otro dispositivo, perderás el nombre ${name} con sus partidas y puntuaciones.`,
    signedOut:
      "Este navegador tiene la sesión cerrada. Para iniciarla, pide un enlace de acceso en otro dispositivo o a «gamecli web».",
    giveUp: "Usar otro nombre",
    giveUpText: "Este navegador olvidará el nombre vetado en cuanto elijas otro, y no lo recuperará aunque se levante el veto.",
    switchTitle: (name) => `¿Entrar como ${name}?`,
    switchTo: (name) => `Cambiar a ${name}`,
    devices: {
      title: "Tus dispositivos",
      current: "Este",
      main: "Token principal",
      mainHelp: "Para gamecli, bots y los enlaces que lo llevan.",
      link: "Enlace de acceso sin usar",
      program: "gamecli o un bot",
      added: (time) => `Añadido: ${time}.`,
      used: (age) => `Último uso: ${age}.`,
      usedLately: "Usado en la última hora.",
      remove: "Cerrar sesión",
      cancel: "Anular",
      removeHelp: "Dejará de funcionar al instante. Tus otros dispositivos mantienen su sesión.",
      removed: (name) => `«${name}» ya no puede jugar en tu nombre.`,
    },
  },
};
