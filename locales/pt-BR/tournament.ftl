command-tournament = Os torneios deste servidor: veja, participe ou abra um
    .action = Mostra a chave, se omitido
    .open = abrir inscrições
    .play = jogar minha partida
    .cancel = cancelar (organização ou moderação)
    .size = Abra um para no máximo tantas pessoas; 64, ou 128 no suíço
    .signup = Minutos para se inscrever, ou para confirmar presença antes da hora marcada
    .wait = Minutos para comparecer a cada duelo ao vivo; em geral, 10
    .format = Mata-mata, se omitido
    .knockout = mata-mata: perdeu, está fora
    .swiss = suíço: todos jogam todas as rodadas
    .games = Jogos em cada duelo: 3 é melhor de três
    .start = Quando começa, no seu fuso horário: 20:00, ou sábado 20:00
    .repeat = Administração: repita toda semana nesse horário. Só False, sem mais nada, interrompe
stage =
    .final = Final
    .semi-final = Semifinal
    .quarter-final = Quartas de final
    .round-of-16 = Oitavas de final
    .round-of-32 = Fase de 32
    .round-of-64 = Fase de 64
    .swiss = Torneio suíço
tournament-round =
    .final = Final
    .semi-final = Semifinais
    .quarter-final = Quartas de final
    .round-of-16 = Oitavas de final
    .round-of-32 = Fase de 32
    .round-of-64 = Fase de 64
tournament-plan =
    .knockout = Mata-mata
    .swiss = Suíço
    .live = ao vivo
    .slow = lento
    .series = melhor de três
tournament-format =
    .knockout = Eliminação simples, com cabeças de chave por pontuação.
    .swiss = Ninguém cai fora nem repete oponente, e dá para entrar depois.
tournament-rules = Todos lutam no mesmo nível, sem equipamento, com qualquer classe, escolhida em segredo. Com pelo menos { $entrants } participantes e { $duels } duelos disputados, quem vence ganha o título *{ title-champion }*.
tournament-none = Não há nenhum em andamento aqui. Qualquer pessoa pode abrir um, e ele corre sozinho.
    .title = Torneios
    .usual = O botão abre um mata-mata ao vivo para 2 a { $size } participantes, com { $minutes } minutos de inscrição. As opções de `/tournament` permitem um lento, um suíço, melhor de três ou hora marcada.
tournament-lane =
    .quick = Rápido
    .planned = Agendado
    .slow = Lento
    .weekly = Semanal
tournament-choice =
    .show = Há vários em andamento. Escolha qual mostrar.
    .play = Você está em vários. Escolha qual jogar.
    .cancel = Há vários em andamento. Escolha qual cancelar.
    .signup = As inscrições fecham { $when }.
    .playing = Está sendo disputado.
    .entered = Você se inscreveu.
tournament-signup = Começa { $when }, ou quando lotar.
    .live =
        { $minutes ->
            [1] Você recebe um aviso a cada duelo, e tem 1 minuto para comparecer.
           *[other] Você recebe um aviso a cada duelo, e tem { $minutes } minutos para comparecer.
        }
    .slow = Você recebe um aviso a cada escolha, e tem um dia para fazê-la. Monte sua build de arena antes de a rodada começar.
    .title = Inscrições do torneio ({ $joined }/{ $size })
    .entered =
        { $more ->
            [0] **Participantes:** { $names }
           *[other] **Participantes:** { $names } e mais { $more }
        }
    .nobody = **Participantes:** ninguém ainda
    .host = { $name } (organiza)
tournament-check-in =
    .later = Começa { $start }. O aviso para confirmar presença chega { $opens }, e só joga quem confirmar.
    .open = Começa { $start }. Já dá para confirmar presença, e só joga quem confirmar. Entrar agora vale como confirmação.
tournament-weekly = O próximo começa { $start }. As inscrições saem em { $channel } a partir de { $opens }.
    .title = Toda semana
    .set = Ele se repete toda semana neste horário, no fuso { $zone }. `/preferences` define seu fuso; se você o mudar, marque o torneio de novo.
    .muted = O bot não consegue publicar nesse canal, ou ele não existe mais. Abra `/settings` lá, ou marque o torneio semanal de novo em outro.
    .stopped = Não há torneio semanal aqui. Se algum já abriu, ele continua.
tournament-playing =
    .live = Você recebe um aviso quando seu confronto abrir. Ele começa quando os dois lados apertam **Jogar minha partida** com poucos minutos de diferença. Quem não aparece perde.
    .slow = Cada duelo começa sozinho, com um dia para cada escolha. **Jogar minha partida** abre o seu.
    .title = Torneio · { $players } participantes
    .picture = Torneio
    .more = Há mais { $more } no menu.
swiss-round = Rodada { $round } de { $rounds }
swiss-table = Classificação
    .figures = **{ $points }** ({ $buchholz } / { $berger })
    .left = saiu
    .key = Pontos, e depois os desempates: pontos dos oponentes (Buchholz) / dos oponentes vencidos (Sonneborn-Berger).
tournament-over =
    .title = Torneio encerrado · { $players } participantes
    .champion = **{ $name }** levanta a taça, e ganha o título *{ title-champion }*!
    .uncounted = **{ $name }** venceu. Não vale título nem entra no placar: para isso, são precisos { $entrants } participantes e { $duels } duelos disputados, um deles por quem venceu.
    .unclaimed = Ninguém ficou para buscar a taça, então ela fica sem dono.
tournament-cancelled = Qualquer pessoa pode abrir outro.
    .title = Torneio cancelado
    .too-few = É preciso ter { $least } participantes, e pouca gente entrou ou confirmou presença. Qualquer pessoa pode abrir outro.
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
    .draw = { $winner } empatou com { $loser }
    .absence = Nem { $winner } nem { $loser } jogaram
    .nobody = Não sobrou ninguém para jogar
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
    .table = Ver a classificação ou uma rodada inteira
    .here = Confirmar presença
    .stop = Parar o semanal
tournament-call =
    .check-in = O torneio começa { $when }. Confirme presença até lá para manter sua vaga.
    .bye = O torneio começou, e você folga nesta rodada. Um aviso chega quando for seu primeiro duelo.
    .open = Seu confronto no torneio abriu. Ele fecha { $when }.
    .opponent-ready = O outro lado do seu confronto no torneio apareceu. O confronto fecha { $when }.
tournament-ready = Você está a postos, e o outro lado recebeu um aviso. Não entre em outras partidas: você recebe um aviso se o duelo começar. Sua confirmação expira { $when }, e é só apertar de novo para renovar.
    .walkover = Se não houver resposta até o confronto fechar, { $when }, a vitória é sua.
    .slow = Se vocês não se encontrarem até o confronto fechar, { $when }, ele vira um duelo lento.
tournament-idle =
    { $stage ->
        [final] Você está na final. Ainda não se sabe contra quem, e você receberá um aviso.
        [semi-final] Você está na semifinal. Ainda não se sabe contra quem, e você receberá um aviso.
        [quarter-final] Você está nas quartas de final. Ainda não se sabe contra quem, e você receberá um aviso.
        [swiss] Os confrontos da próxima rodada saem quando esta acabar, e você receberá um aviso.
        [done] Você jogou todas as suas rodadas. A classificação fecha quando o último duelo acabar.
       *[other] Você está na próxima fase. Ainda não se sabe contra quem, e você receberá um aviso.
    }
tournament-withdraw = Quem estiver esperando por você vence. No mata-mata, não dá para voltar. No suíço, você mantém seus pontos, e pode entrar de novo até a última rodada.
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
    .joined = Você está dentro, e receberá um aviso quando for a sua hora.
    .late = Você está dentro. Seu confronto e o aviso chegam quando a próxima rodada começar.
    .here = Presença confirmada. Você receberá um aviso quando for a sua hora.
    .left = Você saiu do torneio.
    .drawn = A chave está montada.
    .cancelled = O torneio foi cancelado.
    .refreshed = A chave está em dia.
tournament-figure =
    .knockout = O tamanho de um mata-mata
    .swiss = O tamanho de um suíço
    .signup = O tempo de inscrição, em minutos,
    .wait = O tempo para comparecer, em minutos,
tournament-start =
    .title = Lido como UTC
    .no-zone = Você não definiu um fuso horário, então o horário foi lido como UTC. As inscrições o mostram na sua hora local. Se estiver errado, cancele, defina seu fuso em /preferences e abra de novo.
    .unread = { $typed } não é um horário. Digite algo como 20:00, sábado 20:00 ou 2030-01-31 20:00.
    .too-far = { $typed } não cai nos próximos { $days } dias. Escolha um horário que caia.
    .needed = Um torneio semanal precisa de hora marcada, como sábado 20:00.
tournament-refusal =
    .none = Esse torneio não existe neste servidor. Você pode abrir um.
    .under-way =
        { $lane ->
            [slow] Este servidor já tem um torneio lento em andamento. Dê uma olhada, ou abra um ao vivo em paralelo.
            [planned] Este servidor já tem um torneio com hora marcada ou espera longa. Dê uma olhada, ou abra um rápido ou um lento em paralelo.
           *[quick] Este servidor já tem um torneio rápido em andamento. Dê uma olhada, ou abra um lento ou um com hora marcada em paralelo.
        }
    .not-host = Só quem organiza ou a moderação pode adiantar o começo. Ele começa sozinho quando as inscrições fecham.
    .too-few = Este torneio precisa de { $least } participantes. Espere alguém entrar, ou treine enquanto isso.
    .already-in = { $name } já está dentro. Para inscrever outro personagem, troque para ele e entre de novo.
    .closed = As inscrições desse torneio fecharam. Acompanhe a chave, ou abra o próximo.
    .not-in = Você não está neste torneio. Pode entrar no próximo.
    .duelling = Seu duelo está em andamento. Termine ou desista no painel dele, que o botão Jogar minha partida abre.
    .not-yours = Quem organiza pode cancelar o torneio durante as inscrições, e a moderação, a qualquer hora.
    .not-drawn = A chave ainda não saiu. Entre, e jogue quando as inscrições fecharem.
    .over = Esse torneio acabou. Veja como terminou, ou abra o próximo.
    .out = Você está fora deste torneio. Assista ao resto, ou procure um duelo.
    .not-yet-in = Você não está neste torneio. Aperte Entrar no painel dele para jogar a partir da próxima rodada.
    .full = Este torneio lotou, com { $size } participantes. Assista, ou procure um duelo.
    .timed = Este torneio tem hora marcada, e só começa nela.
    .no-character = O personagem que você inscreveu não existe mais. Troque para um personagem padrão, e ele fica com a vaga.
    .no-such-choice = Essa não é uma das opções de { $name }. Escolha uma na lista do Discord.
