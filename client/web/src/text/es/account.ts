import type { account as english } from "../en/account";

export const account: typeof english = {
  account: {
    chooseName: "Elige un nombre",
    name: "Tu nombre",
    nameHelp: "Una palabra, sin espacios. Sin contraseña ni correo: este navegador te recuerda.",
    inviteCode: "Código de invitación",
    haveName: "Ya tengo un nombre aquí",
    linkOrToken: "Enlace de acceso o token",
    linkOrTokenHelp: "El enlace está en esta misma página de tu otro dispositivo, y también lo da «gamecli web».",
    signIn: "Entrar",
    signedInAs: (name) => `Has entrado como ${name}.`,
    yourProfile: "Tu perfil y tus puntuaciones",
    otherDevice: "Juega en otro dispositivo",
    otherDeviceHelp:
      "Abre allí tu enlace de acceso o escanea su código. No lo compartas: quien lo tenga puede jugar en tu nombre.",
    showLink: "Mostrar mi enlace de acceso",
    hideLink: "Ocultar el enlace",
    signInLink: "Tu enlace de acceso",
    signOut: "Cerrar sesión",
    signOutHelp: "Tu enlace de acceso es la única forma de volver a entrar.",
    signOutTitle: "¿Cerrar sesión?",
    loseName: (name) =>
      `No hay contraseña. Si no has guardado tu enlace de acceso ni has entrado en otro dispositivo, perderás el nombre ${name} con sus partidas y puntuaciones.`,
    switchTitle: (name) => `¿Entrar como ${name}?`,
    switchTo: (name) => `Cambiar a ${name}`,
  },
};
