command-descent = Desça andar após andar, juntando relíquias, até embolsar o ouro ou cair
    .ascension = Parta neste nível de ascensão; 0 é a descida comum
descent-name = A descida
    .ascended = A descida, ascensão { $ascension }
    .weekly = A descida semanal
descent-motto = Há uma escada. Ninguém achou o fundo, e vários voltaram para contar.
descent-about = Cada andar é uma missão curta, mais difícil que a anterior. Depois do chefe, pegue uma relíquia e siga, ou embolse o ouro e vá para casa. Entre andares, a descida espera o quanto você quiser, e dá para jogar qualquer outra coisa.
descent-deepest = O andar mais fundo que você concluiu é o **{ $floor }**.
descent-next-ascension = Conclua o andar { $floor } para abrir a ascensão { $next }, que acrescenta uma regra e paga mais.
descent-waiting =
    { $runs ->
        [1] Você tem { $runs } descida esperando em um patamar.
       *[other] Você tem { $runs } descidas esperando em patamares.
    }
descent-button =
    .resume = Voltar ao patamar
    .runs = Descidas em espera
    .ascension = Outro nível de ascensão
    .weekly = Descida semanal
    .codex = Todas as relíquias
    .relics = Relíquias
    .go-on = Seguir
    .bank = Embolsar
    .again = Descer de novo
descent-floor = Andar { $floor }
descent-rules = A vida e a bolsa passam de um andar para o outro. Conclua um andar e poderá embolsar tudo; recue e ficará com metade; caia e perderá o ouro. Suas poções ficam lá em cima, e você recebe algumas emprestadas.
descent-leaving = A descida acaba junto, com relíquias e tudo. Conclua o andar, e poderá embolsar todo o ouro.
descent-ended =
    .defeat = Acabou no andar { $floor }, e a bolsa ficou lá embaixo. A experiência é sua.
    .retreat = Você deu meia-volta no andar { $floor }, com { $percent }% da bolsa.
    .fled = Você fugiu de uma luta no andar { $floor }, com { $percent }% da bolsa.
descent-cleared =
    { $floors ->
        [0] A escada ainda estará lá amanhã.
        [1] Você concluiu **{ $floors }** andar.
       *[other] Você concluiu **{ $floors }** andares.
    }
descent-milestone = **A ascensão { $next } está aberta.**
    .last = **Esse era o marco da última ascensão.** A escada continua mesmo assim.
landing-title = Andar { $floor } concluído
landing-stake = Embolsar paga { $shares }.
landing-share = { $gold } de ouro para { $name }
landing-health = { $percent }% após descansar
landing-choice = Embolse para ficar com o ouro, ou pegue uma relíquia e arrisque tudo no andar { $floor }. Sem pressa: `/descent` traz você de volta.
    .title = Seguir ou embolsar?
landing-held = Relíquias: { $relics }
bank-question = A descida acaba para você, e as relíquias também. Quem mais estiver nela pode seguir.
    .title = Embolsar e ir para casa?
    .yes = Sim, embolsar
    .no = Ainda não
banked =
    { $floors ->
        [1] Depois de { $floors } andar, você volta à luz do dia. Isso paga { $shares }.
       *[other] Depois de { $floors } andares, você volta à luz do dia. Isso paga { $shares }.
    }
    .title = No bolso
descent-lobby =
    .relic = O grupo pega **{ $relic }**.
    .onward = Aperte Entrar para seguir ao andar { $floor }. Depois de { $minutes } minutos, quem lidera pode partir sem você, e aí você pode embolsar sua parte.
    .weekly = Cada pessoa recebe emprestado um herói de nível { $level }, por ordem de entrada, e ganha as recompensas do próprio nível.
    .closed = Ninguém seguiu. A descida continua no patamar, com todo o ouro.
    .stake = Quem segue põe o ouro em jogo de novo.
descent-call = Seu grupo da descida está se reunindo para seguir ao andar { $floor }.
weekly-terms = Todos recebem os mesmos andares, as mesmas duas reviravoltas e um herói emprestado: **{ $class }** de nível { $level }. Um grupo recebe, por ordem de entrada: { $classes }. As recompensas vão para o seu personagem. A próxima abre { $when }.
weekly-last = Semana passada
weekly-board =
    .lone = Solo
    .parties = Grupos
weekly-nobody = Ninguém concluiu um andar.
weekly-score =
    { $floors ->
        [1] { $floors } andar
       *[other] { $floors } andares
    } em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
weekly-scoring = Tente quantas vezes quiser: vale a melhor descida. Vence quem tiver mais andares e, depois, menos rodadas.
descent-closed =
    .left-behind = O grupo seguiu sem você. Sua parte está a salvo, e você pode embolsá-la.
    .week-over = A descida daquela semana acabou. O ouro que ficou nos patamares ainda pode ser embolsado.
descent-refused =
    .not-waiting = Você não está esperando nesse patamar. Abra a descida para ver as que você tem.
    .no-relic = Essa relíquia não está em oferta. Volte ao patamar para ver quais estão.
    .no-relics = Só a descida tem relíquias.
    .custom = Personagens personalizados ficam fora dos placares semanais. Troque para um padrão, ou faça a descida comum.
    .needs-server = Os placares semanais pertencem a um servidor. Jogue em um, ou faça a descida comum aqui.
    .in-lobby = Você entrou no grupo que vai seguir. Saia dele primeiro, e depois embolse.
descent-locked = Esse nível de ascensão não está aberto para você. O mais alto disponível é { $unlocked }.
descent-too-many = Você tem { $runs } descidas esperando em patamares. Embolse uma, ou siga com ela, antes de começar outra.
descent-stragglers =
    { $seconds ->
        [1] Ainda falta gente. Você pode partir assim mesmo em { $seconds } segundo.
       *[other] Ainda falta gente. Você pode partir assim mesmo em { $seconds } segundos.
    }
rule-descent = `/descent` não tem fundo. Depois de cada andar, você pega uma de três relíquias e segue, ou embolsa o ouro. Três relíquias do mesmo conjunto trazem uma quarta, mais forte. Conclua o andar { $milestone } para abrir o próximo dos { $levels } níveis de ascensão. A descida semanal é igual para todos, com um herói emprestado.
    .name = A descida
    .words = descida, descer, relíquia, relíquias, ascensão, embolsar, sacar, andar, andares, patamar, reviravolta, reviravoltas, semanal, infinito
