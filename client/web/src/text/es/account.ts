import type { account as english } from "../en/account";

export const account: typeof english = {
  account: {
    deletedPlayer: "Jugador borrado",
    chooseName: "Elige un nombre",
    name: "Tu nombre",
    nameHelp: "Una palabra, sin espacios. Este navegador te recuerda, y luego puedes añadir una contraseña.",
    inviteCode: "Código de invitación",
    haveName: "Ya tengo un nombre aquí",
    signIn: "Iniciar sesión",
    signedInAs: (name) => `Has entrado como ${name}.`,
    loseName: (name) =>
      `No tienes contraseña. Si no has guardado un enlace de acceso sin usar ni has entrado en otro dispositivo, perderás el nombre ${name} con sus partidas y puntuaciones.`,
    keepName: (name) => `Se cerrará la sesión de ${name} en este navegador. Podrás volver con tu contraseña.`,
    signedOut:
      "Este navegador tiene la sesión cerrada. Quizá se cambió o restableció tu contraseña, se cerró desde otro dispositivo, se borró la cuenta o «gamecli web» tiene otro enlace.",
    giveUp: "Usar otro nombre",
    giveUpText: "Este navegador olvidará el nombre vetado en cuanto elijas otro, y no lo recuperará aunque se levante el veto.",
    switchTitle: (name) => `¿Entrar como ${name}?`,
    switchTo: (name) => `Cambiar a ${name}`,
    suggestion: "Con una contraseña conservas tu nombre y tus resultados aunque pierdas este dispositivo.",
    setPassword: "Crear una contraseña",
    noThanks: "No, gracias",
  },
};
