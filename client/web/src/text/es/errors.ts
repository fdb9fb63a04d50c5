import { ErrorReason } from "#api/errors";
import type { errors as english } from "../en/errors";

const fault = "Algo ha fallado. Recarga la página e inténtalo de nuevo.";

export const errors: typeof english = {
  errors: {
    notFound: "No encontrado",
    noPage: "No hay nada en esta dirección. Comprueba que el enlace esté completo.",
    goHome: "Ir a los juegos",
    reasons: {
      [ErrorReason.UNSPECIFIED]: fault,
      [ErrorReason.INVALID_REQUEST]: "El servidor no lo admite. Revisa lo que has escrito.",
      [ErrorReason.UNKNOWN_GAME]: "Aquí no existe ese juego.",
      [ErrorReason.UNKNOWN_LEVEL]: "No hay ninguna máquina de ese nivel.",
      [ErrorReason.INVALID_OPTION]: "Este juego no admite ese tamaño o esa meta.",
      [ErrorReason.INVALID_POSITION]: fault,
      [ErrorReason.ILLEGAL_MOVE]: "Esa jugada no es posible aquí.",
      [ErrorReason.UNKNOWN_MATCH]: "Esa partida no existe en este servidor. Comprueba que el enlace esté completo.",
      [ErrorReason.NOT_SEATED]: "No juegas en esta partida: solo puedes mirar.",
      [ErrorReason.NO_OPEN_SEAT]: "Otra persona ha ocupado el puesto. Aún puedes mirar.",
      [ErrorReason.MATCH_WAITING]: "La partida no ha empezado.",
      [ErrorReason.NOT_YOUR_TURN]: "No es tu turno.",
      [ErrorReason.STALE_SEQUENCE]: "La partida acaba de cambiar. Vuelve a mirarla.",
      [ErrorReason.MATCH_OVER]: "La partida ha terminado.",
      [ErrorReason.NOT_ALLOWED]: "Eso no está permitido aquí.",
      [ErrorReason.NO_SAVE]: "No has guardado ninguna partida de este juego.",
      [ErrorReason.INVALID_RECORD]: "Tu partida guardada está dañada. Avisa a quien administra el servidor.",
      [ErrorReason.INVALID_NAME]:
        "Un nombre tiene de 2 a 24 letras, cifras, - o _, sin espacios. Algunas palabras, como «easy» y «me», están reservadas.",
      [ErrorReason.NAME_TAKEN]:
        "Ese nombre ya está en uso, o se parece a uno que lo está. Elige otro o, si es tuyo, ve a «Ya tengo un nombre aquí».",
      [ErrorReason.UNKNOWN_PLAYER]: "Aquí nadie tiene ese nombre.",
      [ErrorReason.INVALID_TOKEN]: "Ese acceso no vale o ya se usó. Pide otro enlace en tu otro dispositivo o con «gamecli web».",
      [ErrorReason.WRONG_PASSWORD]:
        "El nombre y la contraseña no coinciden. Revísalos o, si la olvidaste o nunca creaste una, usa un enlace de acceso.",
      [ErrorReason.INVALID_PASSWORD]: "Una contraseña tiene de 8 a 256 caracteres y no puede ser tu nombre. Elige otra.",
      [ErrorReason.INVITE_REQUIRED]:
        "Ese código de invitación no es correcto o ya se ha usado. Pregunta a quien administra el servidor.",
      [ErrorReason.LIMIT_EXCEEDED]: "Eso supera un límite del servidor. Espera un poco o termina alguna de tus partidas.",
      [ErrorReason.SERVER_STOPPING]: "El servidor se está reiniciando.",
      [ErrorReason.STORE_UNAVAILABLE]: "El servidor no llega ahora a su base de datos.",
      [ErrorReason.STORE_FAILED]:
        "El servidor no puede guardar cambios, así que quizá no se haya hecho. Avisa a quien lo administra.",
      [ErrorReason.STORE_DAMAGED]: "Lo que el servidor guarda de esto está dañado. Avisa a quien lo administra.",
      [ErrorReason.INTERNAL]: "El servidor ha tenido un fallo y no ha cambiado nada. Avisa a quien lo administra.",
      [ErrorReason.NOT_CONNECTED]: "No hay conexión con el servidor.",
      [ErrorReason.BANNED]: "Quien administra este servidor ha vetado tu nombre.",
      [ErrorReason.ANALYSIS_OFF]: "Las pistas y los análisis están desactivados en este servidor.",
      [ErrorReason.UNKNOWN_CONTEST]: "Ese torneo no existe en este servidor. Comprueba que el enlace esté completo.",
      [ErrorReason.NOT_ORGANISER]: "Solo puede hacerlo quien organiza el torneo.",
      [ErrorReason.CONTEST_CLOSED]: "Ya es tarde: la inscripción se ha cerrado o el torneo ha terminado.",
      [ErrorReason.TOO_FEW_ENTRANTS]: "El torneo necesita más participantes para empezar.",
      [ErrorReason.MATCH_HIDDEN]: "Esta partida está oculta hasta que acabe su torneo, porque todos reciben las mismas fichas.",
    },
  },
};
