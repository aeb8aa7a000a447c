fight-title = Luta
    .boss = Luta contra chefe
    .first = Primeira luta
fight-scene = Às armas
    .first = Sua primeira luta
fight-round = Rodada { $round }
fight-arrival =
    .a = No meio do caminho: { $foes }.
    .b = Algo se mexe adiante: { $foes }.
    .c = Você tem companhia: { $foes }.
    .d = Lá vem encrenca: { $foes }.
    .e = Saindo do escuro: { $foes }.
fight-footer = Partida { $match } · 🔒 { $hash }
fight-footer-seed = Semente { $seed }
fight-clock = A rodada fecha { $when }.
fight-last-call = **Sem escolha, a luta é cancelada { $when }.**
fight-potion-hint = Pouca vida? Há **{ $potion }** no menu abaixo.
fight-exhaustion = A exaustão tira { $percent }% da vida máxima de cada herói nesta rodada, e vai piorar.
fight-exhaustion-ahead = A exaustão começa na rodada { $round }.
fight-rule-of = { $name }: { $rule }
fight-party = O grupo
fight-level-and-class = { $class } nível { $level }
fight-caption-of-hero = { $class } nível { $level }
fight-health = { $health } de vida
fight-progress =
    .ready = escolheu
    .choosing = pensando
    .away = ausente
    .down = caiu
    .left = fugiu
fight-weak-to =
    .physical = Vulnerável a dano físico
    .magical = Vulnerável a dano mágico
fight-status-amount = { $status } ({ $amount })
fight-will-rise = Vai se reerguer
fight-peril = **Pode derrubar você nesta rodada**
fight-peril-of-hero = **Pode cair agora**
fight-intent =
    { $reach ->
        [self] Prepara { $action }: { $does }
        [enemies] Prepara { $action } em todos: { $does }
        [allies] Prepara { $action } nos aliados: { $does }
       *[enemy] Prepara { $action } em { $target }: { $does }
    }
fight-heavy = **{ $name }** (pesado)
fight-intent-damage = **{ $amount }** de dano
fight-intent-chance = { $name } ({ $percent }%)
fight-intent-does =
    .heal = cura
    .damage = fere todos
    .mana = drena mana
    .cleanse = tira condições ruins
    .dispel = dissipa condições
    .summon = chama reforços
fight-intent-lost =
    .stun = Atordoamento: perde a vez
    .silence = Silêncio: perde a vez
fight-button =
    .defend = Defender
    .own = Habilidades
    .guide = Guia
    .swap = Trocar
    .flee = Fugir
    .again = Lutar de novo
    .replay = Replay
fight-ability-priced = { $name } ({ $mana } mana)
fight-ability-resting =
    { $rounds ->
        [1] { $name } (em { $rounds } rodada)
       *[other] { $name } (em { $rounds } rodadas)
    }
fight-menu = Todas as ações e itens, explicados
fight-menu-of-targets = Os botões miram { $target }. Ou escolha…
fight-menu-of = { $name }: habilidades, itens, alvos
fight-menu-picked = { $name }: já escolheu (dá para mudar)
fight-items-left =
    { $count ->
        [1] resta { $count }
       *[other] restam { $count }
    }
fight-basic-rule =
    .physical = Um ataque físico básico
    .magical = Um ataque mágico básico
fight-rule-goes-on = O resto está no guia
fight-quit = Sair desta partida?
    .yes = Sim, sair
fight-fleeing = Você abre mão da sua parte na vitória, e não pode voltar. Os outros seguem lutando sem você.
    .down = Você caiu, mas ainda tem parte na vitória se ficar. Sair é abrir mão disso.
    .last = Só você continua de pé. Se sair, a luta está perdida para todos.
fight-ending =
    .victory = Vitória!
    .abandoned = A luta acabou
    .fled = Você escapou
    .defeat = Derrota
fight-defeated =
    { $count ->
        [1] { $count } inimigo derrotado.
       *[other] { $count } inimigos derrotados.
    }
fight-summary =
    .abandoned = A luta foi cancelada, e os monstros foram embora. Não há recompensa.
    .fled = Sem recompensa, e sem feridas para lamber: a próxima luta começa com a vida cheia.
    .defeat = A próxima luta começa com a vida cheia. O bestiário tem uma dica para cada monstro que você encontrou, e a loja tem poções.
fight-used-up = Itens gastos: { $items }.
fight-homemade = Eles pagam por rodada. Uma vitória rápida pode não dar prêmio, e aí não entra em nenhuma contagem.
    .title = Monstros deste servidor
fight-unpaid = Personagens padrão não ganham nada em grupo com um personalizado.
