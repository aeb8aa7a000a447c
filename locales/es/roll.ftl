command-roll = Tira los dados que quieras, sin necesidad de personaje
    .dice = Como 2d6+3, 4d6kh3, 2d20kl1, 6d6>=4, d6! o 4dF
    .label = Para qué es la tirada
    .secret = Solo la ves tú
command-table-option = True: modo mesa, aunque estés en una partida
notation-total = Total: { $total }
notation-again = Tirar otra vez
notation-try = Probar { $example }
roll-secret = Una tirada secreta.
    .in-scene = Una tirada secreta. El diario la muestra cuando termina la escena.
notation-mistake =
    .term = Aquí deberían ir dados o un número, como `2d6` o `3`.
    .sides = Aquí debería ir el número de caras, como en `d20`, o F para dados Fate.
    .target = Aquí debería ir la cara desde la que se cuenta, como en `6d6>=4`.
    .operator = Eso no es parte de una tirada. Une dados y números con + o -, y pon las palabras en `label`.
    .no-dice = Ahí no hay dados. El de seis caras es `d6`.
    .length = Es demasiado larga: una tirada tiene hasta { $length } caracteres, sin contar espacios.
    .dice-limit = Una tirada lleva de 1 a { $dice } dados en total.
    .sides-limit = Un dado tiene de 1 a { $sides } caras.
    .number-limit = Un número llega hasta { $number }.
    .keep = Conserva al menos un dado y no más de los que tiras, como en `4d6kh3`.
    .endless = Solo puede explotar un dado numerado de dos o más caras, como en `d6!`.
    .explosion-limit = En una tirada pueden explotar hasta { $explodingDice } dados, cada uno hasta { $explosionsEach } veces.
notation-examples = Por ejemplo: `2d6+3`, `4d6kh3` (conserva los 3 más altos), `2d20kl1` (el más bajo), `6d6>=4` (cuenta éxitos), `d6!` (explosivo) o `4dF` (Fate).
text-too-long = { $what } tiene { $length } caracteres. Recorta hasta dejar { $most } o menos.
text-name =
    .description = La descripción
    .success = El texto de éxito
    .failure = El texto de fallo
    .reason = El motivo
    .label = La etiqueta
    .title = El título
    .setting = El escenario
    .speech = El texto
    .dice = El cambio de dados
    .level = El nivel
    .health = La vida
    .rounds = El número de rondas
rule-roll = `/roll` no necesita personaje. Suma dados y números (`2d6+3`), conserva los más altos o los más bajos (`4d6kh3`, `2d20kl1`), cuenta éxitos (`6d6>=4`), repite con la cara más alta (`d6!`) o lanza dados Fate (`4dF`). Una tirada admite hasta { $dice } dados de hasta { $sides } caras.
    .name = Tirar cualquier dado
    .words = notación, tirada, tirar, lanzar, d20, d6, ventaja, desventaja, explosivo, fate, fudge
