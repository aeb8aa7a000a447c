command-tournament = O torneio deste servidor: veja, participe ou abra um
    .action = Mostra a chave, se omitido
    .open = abrir inscrições
    .play = jogar minha partida
    .cancel = cancelar (organização ou moderação)
    .size = Abra um para no máximo tantas pessoas; em geral, { $usual }
    .signup = Abra um com tantos minutos de inscrição; em geral, { $usual }
    .wait = Abra um com tantos minutos para comparecer a cada duelo; em geral, { $usual }
stage =
    .final = Final
    .semi-final = Semifinal
    .quarter-final = Quartas de final
    .round-of-16 = Oitavas de final
    .round-of-32 = Fase de 32
    .round-of-64 = Fase de 64
tournament-round =
    .final = Final
    .semi-final = Semifinais
    .quarter-final = Quartas de final
    .round-of-16 = Oitavas de final
    .round-of-32 = Fase de 32
    .round-of-64 = Fase de 64
tournament-rules = Mata-mata, com cabeças de chave por pontuação. Todos lutam no mesmo nível, sem equipamento, com qualquer classe, escolhida em segredo. Com pelo menos { $entrants } participantes e { $duels } duelos disputados, quem vence ganha o título *{ title-champion }*.
tournament-none = Não há nenhum em andamento aqui. Qualquer pessoa pode abrir um, e ele corre sozinho.
    .title = Torneios
    .usual = As inscrições duram { $minutes } minutos, para 2 a { $size } participantes. As opções de `/tournament` mudam isso.
tournament-signup = Começa { $when }, ou quando lotar. Depois, você tem { $minutes ->
        [1] 1 minuto
       *[other] { $minutes } minutos
    } para comparecer a cada duelo.
    .title = Inscrições do torneio ({ $joined }/{ $size })
    .entered = **Participantes:** { $names }
    .nobody = **Participantes:** ninguém ainda
    .host = { $name } (organiza)
tournament-playing = Quando seu confronto abrir, aperte **Jogar minha partida**. Ele começa quando os dois lados apertarem. Se só um apertar até o prazo, esse avança.
    .title = Torneio · { $players } participantes
    .picture = Torneio
tournament-over =
    .title = Torneio encerrado · { $players } participantes
    .champion = **{ $name }** levanta a taça, e ganha o título *{ title-champion }*!
    .uncounted = **{ $name }** venceu. Não vale título nem entra no placar: para isso, são precisos { $entrants } participantes e { $duels } duelos disputados, um deles por quem venceu.
    .unclaimed = Ninguém ficou para buscar a taça, então ela fica sem dono.
tournament-cancelled = Qualquer pessoa pode abrir outro.
    .title = Torneio cancelado
    .too-few = São precisos dois, e faltou gente. Qualquer pessoa pode abrir outro.
tournament-pairing =
    .seed = Cabeça de chave { $seed }
    .versus = { $first } x { $second }
    .playing = jogando
    .closes = fecha { $when }
    .again = de novo, fecha { $when }
tournament-decided =
    .duel = **{ $winner }** venceu { $loser }
    .bye = **{ $winner }** avança direto
    .no-show = **{ $winner }** avança: { $loser } não apareceu
    .withdrawal = **{ $winner }** avança: { $loser } desistiu
    .seed = **{ $winner }** avança como melhor cabeça de chave: { $loser } está fora
tournament-button =
    .open = Abrir inscrições
    .new = Novo torneio
    .last = Última chave
    .champions = Campeões
    .join = Entrar
    .leave = Sair
    .start = Começar
    .refresh = Atualizar
    .cancel = Cancelar
    .play = Jogar minha partida
    .withdraw = Desistir
    .rounds = Ver uma fase inteira
tournament-call = **{ $name }** está a postos, e avança sem duelo { $when } se ele não tiver começado. Enquanto isso, não entre em outras partidas.
    .waiting = { $player }, seu oponente no torneio está esperando.
    .begun = { $player }, seu duelo do torneio começou.
tournament-waiting = Você está a postos, e o outro lado recebeu um aviso. Você saberá quando o duelo começar.
    .title = Esperando
tournament-withdraw = Seu próximo oponente avança, e você não pode voltar.
    .title = Desistir do torneio?
    .drawn = A chave foi montada, e você continua nela.
    .confirm = Sim, desistir
tournament-scrap =
    { $players ->
        [0] Ninguém se inscreveu. Não tem volta.
        [1] Ele acaba para a única pessoa inscrita, e não tem volta.
       *[other] Ele acaba para as { $players } pessoas inscritas, e não tem volta.
    }
    .title = Cancelar o torneio?
    .confirm = Sim, cancelar
tournament-done =
    .joined = Você está dentro. Quando a chave sair, aperte Jogar minha partida nela.
    .left = Você saiu do torneio.
    .drawn = A chave está montada.
    .cancelled = O torneio foi cancelado.
    .refreshed = A chave está em dia.
tournament-through =
    { $stage ->
        [final] Você está na final.
        [semi-final] Você está na semifinal.
        [quarter-final] Você está nas quartas de final.
       *[other] Você está na próxima fase.
    } Ainda não se sabe contra quem: a pessoa chamará você aqui quando estiver a postos.
tournament-figure =
    .size = O tamanho
    .signup = O tempo de inscrição, em minutos,
    .wait = O tempo para comparecer, em minutos,
tournament-refusal =
    .none = Esse torneio não existe neste servidor. Você pode abrir um.
    .under-way = Este servidor já tem um torneio em andamento. Dê uma olhada.
    .not-host = Só quem organiza ou a moderação pode adiantar o começo. Ele começa sozinho quando as inscrições fecham.
    .too-few = Um torneio precisa de duas pessoas. Espere alguém entrar, ou treine enquanto isso.
    .already-in = { $name } já está dentro. Para inscrever outro personagem, troque para ele e entre de novo.
    .closed = As inscrições desse torneio fecharam. Acompanhe a chave, ou abra o próximo.
    .not-in = Você não está neste torneio. Pode entrar no próximo.
    .duelling = Seu duelo está em andamento. Termine ou desista no painel dele.
    .not-yours = Quem organiza pode cancelar o torneio durante as inscrições, e a moderação, a qualquer hora.
    .not-drawn = A chave ainda não saiu. Entre, e jogue quando as inscrições fecharem.
    .over = Esse torneio acabou. Veja como terminou, ou abra o próximo.
    .out = Você está fora deste torneio. Assista ao resto, ou procure um duelo.
