duel-basic =
    .attack = Atacar
    .guard = Defender
    .feint = Fintar
duel-cost =
    .attack = ⚔️ ataque, { $cost }
    .guard = 🛡️ defesa, { $cost }
    .feint = 🎭 finta, { $cost }
duel-cycle = ⚔️ Ataque vence 🎭 Finta vence 🛡️ Defesa vence ⚔️
duel-cycle-short = ⚔️ vence 🎭 vence 🛡️ vence ⚔️
duel-rules =
    Toda ação é um ataque ⚔️, uma finta 🎭 ou uma defesa 🛡️. O ataque interrompe a finta, a finta fura a defesa, e a defesa apara o ataque e revida. Se forem do mesmo tipo, as duas valem.
    A ação vencida gasta o mana e não faz nada, a menos que tire 20. Quem a fez fica **sem equilíbrio** por uma rodada: um tipo de ação, sorteado, perde para tudo.
duel-read =
    { $tactic ->
        [attack] **{ $reader }** antecipa **{ $outread }**: { $move } interrompe { $beaten }.
        [guard] **{ $reader }** antecipa **{ $outread }**: { $move } apara { $beaten }.
       *[feint] **{ $reader }** antecipa **{ $outread }**: { $move } fura { $beaten }.
    }
duel-stumble = **{ $reader }** pega **{ $outread }** sem equilíbrio: { $move } vence { $beaten }.
duel-even = Ninguém leva a melhor: { $move } contra { $other }.
duel-foiled = Não deu.
duel-feinted =
    .low = **{ $name }** ameaça em cima e corta embaixo.
    .stumble = **{ $name }** finge que tropeça, e não tropeça.
    .look = **{ $name }** olha para um lado e bate do outro.
duel-riposte = **{ $name }** revida!
duel-shaken =
    { $tactic ->
        [attack] **{ $name }** se desequilibra: todo ataque ⚔️ perde na próxima rodada.
        [guard] **{ $name }** se desequilibra: toda defesa 🛡️ perde na próxima rodada.
       *[feint] **{ $name }** se desequilibra: toda finta 🎭 perde na próxima rodada.
    }
duel-title =
    .friendly = Duelo
    .rated = Duelo ranqueado
    .spar = Treino ({ $strength })
duel-for-gold = { $title } por { $gold } de ouro
duel-round = Rodada { $round }
duel-game = Jogo { $game }
duel-opening = **{ $first }** enfrenta **{ $second }**. Escolha em segredo. A ação que vence a outra acerta, e a outra se perde.
duel-opening-spar = O oponente escolhe sem ver sua ação. Nada está em jogo.
duel-opening-series = Quem ganhar dois jogos leva o duelo.
duel-ready = escolheu
duel-choosing = pensando
duel-line-shaken = sem equilíbrio: sempre perde
duel-habits = Últimas: { $picks }
duel-may-swap = pode trocar
duel-hint-figures = Os números são o dano da ação, se vencer. Suas habilidades são os botões da sua cor.
duel-hint-shaken =
    { $tactic ->
        [attack] { $name } só tem defesas e fintas. Contra elas, a finta não perde, e o ataque é um risco.
        [guard] { $name } só tem ataques e fintas. Contra eles, o ataque não perde, e a defesa é um risco.
       *[feint] { $name } só tem ataques e defesas. Contra eles, a defesa não perde, e a finta é um risco.
    }
duel-exhaustion = A exaustão tira { $percent }% da vida máxima de cada lado nesta rodada, e vai piorar.
duel-exhaustion-soon = A exaustão começa na rodada { $round }.
duel-missed-turn = { $name } perdeu a vez. Se perder esta também, é abandono.
duel-deadline = O tempo acaba { $when }.
duel-your-pick = Escolha sua ação.
duel-button =
    .moves = Ações
    .swap = Trocar
    .forfeit = Desistir
    .stop = Parar
    .next-game = Próximo jogo
    .change = Trocar classe
    .next-match = Próxima partida
    .bracket = Chave
    .spar-again = Treinar de novo
    .rematch = Revanche
duel-try-harder = Tentar no { $strength }
duel-rematch-for = Revanche por { $gold } de ouro
duel-moves-defend = Defender também devolve um pouco de mana, se não perder.
duel-moves-figures = Estes números não contam armadura e condições. Os do painel contam.
duel-moves-statuses = Condições
duel-moves-swaps = Pode trocar de habilidades a qualquer hora. A troca não gasta o turno, e desfaz a escolha.
duel-game-won = { $name } leva o jogo { $game }
duel-game-drawn = O jogo { $game } terminou empatado
duel-score = { $first } venceu { $firstGames } e { $second } venceu { $secondGames }.
duel-loser-chooses = **{ $loser }** pode trocar de classe e de build em segredo. **{ $winner }** mantém as suas. O próximo jogo começa quando { $loser } quiser, ou { $when }.
duel-replay-drawn = Não conta para ninguém. Qualquer lado pode começar o próximo, ou ele começa { $when }.
duel-change-title = Sua classe no próximo jogo
duel-change-text = { $rival } segue como { $class }, e só vê sua escolha quando o jogo começar.
duel-change-menu = Ver outra classe
duel-change-kept = Mudar um espaço faz desta a sua escolha de arena também nos próximos duelos.
duel-change-everyday = Sua própria classe usa seus espaços de sempre, que /setability altera.
duel-character-gone = Esse personagem se aposentou, então só pode seguir como estava. Aperte Próximo jogo no painel.
duel-change-start = Começar como { $class }
duel-next-game-begun = O próximo jogo começou. Escolha sua ação no painel.
duel-not-between-games = Nenhum jogo desse duelo está para começar. O painel mostra como ele está.
duel-winner-keeps = Você venceu esse jogo, então mantém a classe e a build. O próximo começa quando o outro lado quiser.
duel-nobody-changes = Depois de um empate, os dois lados mantêm a classe e a build.
duel-no-such-class = Essa classe não existe no jogo. Escolha uma no menu.
duel-wins = { $name } venceu!
duel-drawn = Empate
duel-void = Sem resultado
duel-ending =
    .knockout = { $winner } fica de pé com { $health } de vida.
    .forfeit = { $loser } desiste.
    .silence = { $loser } deixou passar { $turns } turnos seguidos, e perde por abandono.
duel-ending-draw = Os dois lados caíram juntos.
duel-ending-void = O duelo não foi até o fim, então não conta para ninguém.
duel-stakes-returned = Cada aposta de { $gold } de ouro é devolvida.
duel-tournament-won = { $name } venceu o torneio!
duel-play-again = A chave mostra no que dá este confronto.
duel-cup-cancelled = O torneio foi cancelado, então este duelo não decide nada.
duel-head-to-head =
    { $draws ->
        [0] Confronto direto: { $first } **{ $score }** { $second }.
        [1] Confronto direto: { $first } **{ $score }** { $second }, com { $draws } empate.
       *[other] Confronto direto: { $first } **{ $score }** { $second }, com { $draws } empates.
    }
duel-gold-change = { $change } de ouro
duel-forfeit =
    .spar = No treino, nada está em jogo.
    .loss = Desistir conta como derrota.
    .series = Você desiste do duelo inteiro, não só deste jogo.
    .rated = Sua pontuação cai como em qualquer outra.
    .tournament = Você perde este confronto do torneio.
duel-forfeit-stake = O outro lado leva sua aposta de { $gold } de ouro.
