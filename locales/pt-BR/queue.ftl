command-queue = Encontre um oponente para um duelo ranqueado
queue-name =
    .live = A fila ao vivo
    .slow = A fila lenta
queues = Espere um duelo ranqueado com alguém de pontuação parecida, e vá jogando enquanto isso.
    .title = Buscar oponente
    .live = Um duelo aqui e agora, assim que os dois lados confirmarem.
    .slow = Um dia para cada escolha, então ninguém precisa estar online ao mesmo tempo.
    .size =
        { $count ->
            [0] Ninguém na fila ainda.
            [1] { $count } pessoa na fila.
           *[other] { $count } pessoas na fila.
        }
    .size-with-you =
        { $count ->
            [1] Só você está na fila.
           *[other] Você é uma das { $count } pessoas na fila.
        }
queue-join =
    .live = Fila ao vivo
    .slow = Fila lenta
queue-see =
    .live = Meu lugar (ao vivo)
    .slow = Meu lugar (lenta)
queue-button =
    .ready = Confirmar
    .leave = Sair da fila
queue-place = Você está na fila, com pontuação **{ $rating }**. A busca vai até { $reach } pontos de diferença, e se amplia com a espera.
    .live = Quando aparecer alguém, você recebe um aviso, e os dois lados têm { $minutes } minutos para apertar **Confirmar**. Treine enquanto isso, se quiser.
    .slow = Quando aparecer alguém, o duelo começa e você recebe um aviso. Cada escolha pode levar um dia.
    .blind = Escolha qualquer classe em **Build de arena**. Nem a fila nem o treino a mostram a ninguém.
    .until = Seu lugar expira { $when }.
queue-found = Aperte **Confirmar** para começar; isso encerra qualquer treino. A oferta expira { $when }, e seu lugar também.
    .title = Oponente encontrado
    .ready = Você confirmou, e receberá um aviso quando o outro lado confirmar. O tempo dele acaba { $when }; se acabar, você mantém seu lugar.
    .call = A fila achou um oponente para você. Aperte Confirmar em até { $minutes } minutos.
queue-paired = Apareceu um oponente na hora, e seu duelo lento começou.
queue-left = Você saiu da fila.
queue-refusal =
    .not-in = Você não tem lugar nessa fila: já achou par, saiu ou o tempo acabou. Pode entrar de novo.
    .still-looking = Nenhum oponente espera por você agora. Você continua na fila, e receberá um aviso.
    .in-match = Você está em uma partida. Termine ou saia dela, e aperte Confirmar de novo.
    .removed = A moderação tirou você do ranking deste servidor, então a fila está fechada para você. Ainda dá para duelar por convite.
rule-queue =
    `/queue` acha um duelo ranqueado para você neste servidor. Começa perto da sua pontuação, amplia a busca com a espera e deixa seu último oponente por último.
    O duelo ao vivo começa quando os dois lados apertam **Confirmar**, em até { $minutes } minutos após o aviso. Com `pace:slow`, começa sozinho, e cada escolha pode levar um dia. Jogue ou treine enquanto isso.
    .name = Buscar oponente
    .words = fila, matchmaking, pareamento, buscar, procurar, achar, oponente, adversário, confirmar
