lesson-intents = A linha ➜ mostra o que o inimigo **prepara** para esta rodada. Aperte **Ataque** para rolar um d20: 1 erra e 20 é crítico.
lesson-abilities = Os botões verdes são **habilidades**, e o mana delas volta a cada rodada. Experimente **{ $ability }**. { $rule }.
lesson-defend = Vem aí um golpe de { $damage } de dano. **Defender** age primeiro e amortece, o que vale mais contra um golpe marcado como pesado.
lesson-weakness =
    .physical = Este inimigo é vulnerável a golpes **físicos** e resiste aos mágicos. O menu mostra o dano de cada ação.
    .magical = Este inimigo é vulnerável a golpes **mágicos** e resiste aos físicos. O menu mostra o dano de cada ação.
lesson-menu = O menu mostra o dano de cada ação, e o **Guia** explica todas as ações e condições.
lesson-over = É só isso. Termine o serviço!
lesson-beyond-attack = Daqui em diante, só **Ataque** não basta: use suas **habilidades**, e explore a vulnerabilidade indicada.
lesson-heavy = Vem aí um golpe pesado, de { $damage } de dano. **Defender** age primeiro e amortece.
guide-nature =
    { $weakness ->
        [physical] Força { $strength }, Magia { $magic }: vulnerável a golpes 🗡️ físicos, resiste aos mágicos.
        [magical] Força { $strength }, Magia { $magic }: vulnerável a golpes ✨ mágicos, resiste aos físicos.
       *[none] Força { $strength }, Magia { $magic }: sofre igualmente com golpes físicos e mágicos.
    }
guide-strategy =
    .random = Escolhe o alvo ao acaso.
    .weakest = Vai no alvo mais fraco.
    .strongest = Vai no alvo mais forte.
    .healer = Vai em quem cura.
    .everyone = Ataca todos de uma vez.
guide-ready-in =
    { $rounds ->
        [1] Recarrega em { $rounds } rodada
       *[other] Recarrega em { $rounds } rodadas
    }
guide-statuses = Condições
guide-order = As posturas vêm primeiro; o resto segue a iniciativa, em um d20.
guide-hash = O hash completo da semente: { $hash }
guide-pick = Escolha sua ação, em segredo
guide-others = Ver outro combatente
guide-nobody = Você não tem ninguém nesta luta.
command-bestiary = Leia sobre os monstros que você encontrou
    .monster = Vá direto à página dele
bestiary-title = Bestiário: { $met } de { $total }
bestiary-blank = As páginas estão em branco. Todo monstro que você enfrenta entra aqui, com uma dica para vencê-lo.
bestiary-defeated =
    { $count ->
        [1] { $count } abate
       *[other] { $count } abates
    }
bestiary-menu = Ler uma página
bestiary-bosses = Mudam de tática ao enfraquecer, e pagam o triplo. Só atacar toda rodada não basta.
    .title = Chefes
    .menu = Estudar um deles
bestiary-level = nível { $level }
bestiary-levels =
    { $rank ->
        [boss] chefe de nível { $level }
       *[standard] nível { $level } ou mais
    }
bestiary-above = Acima do seu nível, { $level }.
bestiary-your-tally = Você derrotou { $count }
bestiary-health = No nível { $level }: cerca de { $health } de vida.
bestiary-revives = Volta com a vida cheia quando cai.
bestiary-phase = Abaixo de { $percent }% de vida: **{ $phase }**
bestiary-tip = Dica
bestiary-unmet = Lute uma vez, ganhando ou perdendo, para conhecer suas manhas.
    .title = Página em branco
bestiary-fight = Enfrentar
    .party = Em grupo
