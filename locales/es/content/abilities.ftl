abilities-hunters-mark =
    .name = Marca de caza
    .lines-1 = clava una flecha de pluma roja donde más duele
    .lines-2 = le enseña a todo el mundo dónde apuntar

abilities-flame-arrow =
    .name = Flecha ígnea
    .lines-1 = le susurra a una flecha hasta que brilla
    .lines-2 = suelta una estela de fuego embrujado

abilities-volley =
    .name = Andanada
    .lines-1 = hace que llueva, poco rato y con punta
    .lines-2 = vacía media aljaba de un suspiro

abilities-tumble =
    .name = Tiro acrobático
    .lines-1 = dispara en mitad de una voltereta
    .lines-2 = dispara y de pronto está en otra parte

abilities-frost-arrow =
    .name = Flecha helada
    .lines-1 = suelta una flecha cubierta de escarcha
    .lines-2 = manda el invierno por delante

abilities-snare =
    .name = Tiro de lazo
    .lines-1 = dispara una cuerda con pesas a la altura del tobillo
    .lines-2 = hace un nudo a treinta pasos

abilities-heartseeker =
    .name = Buscacorazones
    .lines-1 = exhala y dispara entre dos latidos
    .lines-2 = saca la flecha de las ocasiones especiales

abilities-vanish =
    .name = Esfumarse
    .lines-1 = se mete detrás de una sombra
    .lines-2 = estaba aquí hace un momento
    .lines-3 = se apaga como una vela

abilities-envenom =
    .name = Envenenar
    .lines-1 = hace un rasguño con mucho futuro
    .lines-2 = usa el cuchillo del filo verde

abilities-shade-blade =
    .name = Hoja umbría
    .lines-1 = apuñala la sombra y deja que su dueño se entere
    .lines-2 = desenvaina una hoja sin nada de acero

abilities-fan-of-knives =
    .name = Abanico de dagas
    .lines-1 = resulta que llevaba once dagas encima
    .lines-2 = reparte una mano de espadas a todo el mundo

abilities-pocket-sand =
    .name = Arena a los ojos
    .lines-1 = juega limpio durante casi un segundo
    .lines-2 = llena el aire de arena, y luego de cuchillo

abilities-garrote =
    .name = Estrangular
    .lines-1 = pide un momento de silencio
    .lines-2 = pasa un alambre y se echa hacia atrás

abilities-eviscerate =
    .name = Destripar
    .lines-1 = pasa a cobrar todos los cortes anteriores
    .lines-2 = termina lo que empezó el veneno

abilities-block =
    .name = Bloquear
    .lines-1 = planta el escudo como un poste
    .lines-2 = se convierte en un muro con opiniones

abilities-smite =
    .name = Castigo
    .lines-1 = descarga la espada, encendida de luz del día
    .lines-2 = cumple un juramento, a gritos

abilities-gauntlet =
    .name = Guantelete
    .lines-1 = arroja el guante con la mano todavía dentro
    .lines-2 = exige satisfacción a quien se presente

abilities-intervene =
    .name = Interponerse
    .lines-1 = se mete en medio, con las púas por delante
    .lines-2 = dice que las quejas se presentan ante el escudo

abilities-shield-bash =
    .name = Golpe de escudo
    .lines-1 = presenta el blasón familiar a toda velocidad
    .lines-2 = hace sonar un cráneo como una campana

abilities-rally =
    .name = Arenga
    .lines-1 = alza el estandarte, y con él los ánimos
    .lines-2 = da un discurso muy breve

abilities-judgement =
    .name = Sentencia
    .lines-1 = ya oyó suficiente
    .lines-2 = dicta sentencia y la ejecuta

abilities-fire =
    .name = Bola de fuego
    .lines-1 = lanza una rugiente bola de fuego
    .lines-2 = chasquea los dedos y el aire prende
    .lines-3 = arroja un sol pequeño y furioso
    .tableLine = Lanza una bola de fuego y hace { $power } de daño

abilities-ice =
    .name = Esquirla de hielo
    .lines-1 = arroja una esquirla de pleno invierno
    .lines-2 = exhala una lanza de hielo
    .tableLine = Lanza una esquirla de hielo y hace { $power } de daño

abilities-strike =
    .name = Golpe potente
    .lines-1 = mete un hechizo entero en un solo bastonazo
    .lines-2 = zanja la discusión por la vía poco académica
    .tableLine = Asesta un golpe potente con daño x{ $power }

abilities-mana-shield =
    .name = Escudo de maná
    .lines-1 = pliega el aire hasta hacerlo cristal
    .lines-2 = traza un círculo y reta a cualquiera a cruzarlo

abilities-chain-lightning =
    .name = Rayo en cadena
    .lines-1 = deja que el rayo elija su ruta
    .lines-2 = señala una vez, y el trueno hace el resto

abilities-siphon =
    .name = Sifón
    .lines-1 = toma prestado algo de poder sin intención de devolverlo
    .lines-2 = tira de un hilo de vida y lo va ovillando

abilities-meteor =
    .name = Meteoro
    .lines-1 = mira hacia arriba y da un paso atrás
    .lines-2 = hace bajar un pedazo de cielo nocturno

abilities-rend =
    .name = Desgarrar
    .lines-1 = golpea bajo y deja una herida fea
    .lines-2 = arrastra el hacha también a la vuelta

abilities-thunderclap =
    .name = Trueno
    .lines-1 = golpea el suelo, y el cielo responde
    .lines-2 = descarga los dos puños como una tormenta

abilities-second-wind =
    .name = Segundo aliento
    .lines-1 = escupe un diente y se siente mucho mejor
    .lines-2 = decide que es solo un rasguño

abilities-execute =
    .name = Ejecutar
    .lines-1 = alza el hacha para decir la última palabra
    .lines-2 = se acerca a rematar el trabajo

abilities-skull-crack =
    .name = Rompecráneos
    .lines-1 = entra con la frente por delante
    .lines-2 = argumenta con el lado romo

abilities-sunder =
    .name = Quebrantar
    .lines-1 = corta correas, hebillas y buenas intenciones
    .lines-2 = parte una guardia como si fuera leña

abilities-bloodlust =
    .name = Sed de sangre
    .lines-1 = huele sangre y deja de pensar
    .lines-2 = se lanza a carcajadas

abilities-mend =
    .name = Sanar
    .lines-1 = convence a una herida de que se cierre
    .lines-2 = cose con un hilo de luz verde

abilities-arcane-bolt =
    .name = Rayo arcano
    .lines-1 = dispara un rayo con notas al pie
    .lines-2 = recita la versión corta y grosera del hechizo

abilities-hex =
    .name = Maleficio
    .lines-1 = murmura algo que no se puede retirar
    .lines-2 = le hace un nudo a la suerte de alguien

abilities-sanctuary =
    .name = Santuario
    .lines-1 = declara sagrado este pedazo de suelo
    .lines-2 = tararea hasta que el aire huele a lluvia

abilities-brambles =
    .name = Zarzas
    .lines-1 = le da a un seto cuarenta años de golpe
    .lines-2 = esparce semillas y se aparta bastante

abilities-life-drain =
    .name = Drenar vida
    .lines-1 = traslada algo de vida adonde se aprecie más
    .lines-2 = cuadra las cuentas de la vida

abilities-time-slip =
    .name = Desliz temporal
    .lines-1 = les traspapela seis segundos a todos los demás
    .lines-2 = acuesta el reloj de arena
