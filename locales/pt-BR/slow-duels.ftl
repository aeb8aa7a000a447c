pace-option = ao vivo, se omitido; lento dá um dia para cada escolha
    .live = ao vivo
    .slow = lento
slow-terms = **Duelo lento**: cada escolha pode levar um dia, e você recebe um aviso na sua vez. Enquanto isso, jogue normalmente.
slow-invite =
    .open = Duelo lento
    .friendly = Amistoso lento
    .rated = Ranqueado lento
slow-begun = O duelo começou. Escolha sua ação aqui, ou a qualquer hora dentro de um dia.
slow-erasure =
    { $count ->
        [1] Você desiste do seu duelo lento, e o outro lado leva a aposta, se houver.
       *[other] Você desiste dos seus { $count } duelos lentos, e os oponentes levam as apostas, se houver.
    }
call-invited =
    .live = Você tem um convite para duelar, se puder vir agora.
    .slow = Você tem um convite para um duelo lento, e um dia para responder.
    .open = Ver o convite
slow-enter = Duelo { $match }
slow-post = Mostrar no canal
slow-stale = Essa rodada já passou, então nada foi feito. O duelo está assim.
slow-call =
    .begun = O duelo lento { $match } começou. Você tem um dia para a primeira escolha.
    .round = Sua vez no duelo lento { $match }: rodada { $round }.
    .next-game = O duelo lento { $match } espera você começar o próximo jogo.
    .warning = Restam cerca de { $hours } horas para você no duelo lento { $match }.
    .over = O duelo lento { $match } acabou. Venha ver como terminou.
slow-list =
    .title = Seus duelos lentos
    .none = Você não tem nenhum. Um duelo lento dá um dia para cada escolha, e você joga normalmente enquanto isso. Comece um com `/duel pace:slow` ou `/queue pace:slow`.
    .limit = Vagas ocupadas: { $count } de { $most }. Duelos de torneio não ocupam vaga.
    .against = **Duelo { $match }** contra **{ $rival }**
    .yours = Sua vez. O tempo acaba { $when }.
    .theirs = Esperando o outro lado, cujo tempo acaba { $when }.
slow-refusal =
    .full = Você tem { $count } duelos lentos abertos, que é o máximo. Termine um primeiro, ou duele ao vivo.
    .other-full = A outra pessoa tem { $count } duelos lentos abertos, que é o máximo. Tente de novo quando um deles acabar.
    .elsewhere = Esse duelo pertence a outro servidor, então faça isto em um dos canais dele.
    .pace = Um duelo é ao vivo ou lento. Escolha na lista.
    .sparring = O treino já espera por você o quanto for preciso, então omita pace.
    .no-swap = Você não tem rodada para escolher nesse duelo, então não há o que trocar.
    .retire = Esse personagem está no duelo lento { $match }. Termine ou desista, e então ele poderá se aposentar.
rule-slow =
    `/duel pace:slow` dá um dia para cada escolha, em amistosos, ranqueados ou com aposta. Você pode ter { $most } ao mesmo tempo, e eles não prendem você: lute, faça missões, compre e duele ao vivo enquanto isso.
    Você recebe um aviso na sua vez, e outro { $hours } horas antes de o tempo acabar. `/play` lista os duelos à sua espera. Escolha pelos botões, pois `/attack` e afins valem para as outras partidas.
    Se você perder a vez, o jogo escolhe por você, e { $turns } seguidas são abandono. `/preferences` define como chegam os avisos.
    .name = Duelos lentos
    .words = lento, lentos, ritmo, correspondência, assíncrono, vez, aviso, notificação, fuso, fuso horário
