relic-dice =
    { $dice ->
        [1] Soma { $dice } dado a toda parada
       *[other] Soma { $dice } dados a toda parada
    }
    .some =
        { $dice ->
            [1] Soma { $dice } dado às paradas de { $traits }
           *[other] Soma { $dice } dados às paradas de { $traits }
        }
relic-more =
    .healthPercent = Os heróis têm { $amount }% mais vida
    .monsterHealthPercent = Os monstros têm { $amount }% mais vida
    .goldPercent = As lutas pagam { $amount }% mais ouro
    .campPercent = Acampamentos, altares e refeições curam { $amount }% mais
    .failurePercent = Falhar em um desafio custa { $amount }% mais
    .pushPercent = Forçar uma rolagem custa { $amount }% mais
relic-less =
    .healthPercent = Os heróis têm { $amount }% menos vida
    .monsterHealthPercent = Os monstros têm { $amount }% menos vida
    .goldPercent = As lutas pagam { $amount }% menos ouro
    .campPercent =
        { $amount ->
            [100] Acampamentos, altares e refeições não curam
           *[other] Acampamentos, altares e refeições curam { $amount }% menos
        }
    .failurePercent = Falhar em um desafio custa { $amount }% menos
    .pushPercent =
        { $amount ->
            [100] Forçar uma rolagem é grátis
           *[other] Forçar uma rolagem custa { $amount }% menos
        }
relic-shift =
    .criticalBonus = Um crítico soma mais { $amount }% do golpe
    .haste =
        { $amount ->
            [1] As recargas levam { $amount } rodada a menos
           *[other] As recargas levam { $amount } rodadas a menos
        }
    .breather =
        { $way ->
            [down] O respiro após a luta restaura { $amount }% a menos da vida máxima
           *[up] O respiro após a luta restaura mais { $amount }% da vida máxima
        }
    .rest =
        { $way ->
            [down] O patamar restaura { $amount }% a menos da vida máxima
           *[up] O patamar restaura mais { $amount }% da vida máxima
        }
    .potions =
        { $amount ->
            [1] Todos ganham { $amount } poção em cada andar
           *[other] Todos ganham { $amount } poções em cada andar
        }
    .guards =
        { $amount ->
            [1] O chefe tem mais { $amount } guarda
           *[other] O chefe tem mais { $amount } guardas
        }
    .ambush =
        { $way ->
            [down] Evita { $amount }% das emboscadas
           *[up] Corredores calmos escondem uma emboscada em { $amount }% das vezes
        }
    .difficulty =
        { $way ->
            [down] A dificuldade dos desafios cai em { $amount }, até o mínimo de 1
           *[up] A dificuldade dos desafios sobe em até { $amount }
        }
    .luckPerFight =
        { $amount ->
            [1] Vencer uma luta dá { $amount } dado extra no próximo desafio
           *[other] Vencer uma luta dá { $amount } dados extras no próximo desafio
        }
    .healOnPass = Passar em um desafio cura { $amount }% da vida máxima de todos
    .choices =
        { $way ->
            [down] Relíquias à escolha em cada patamar: { $amount } a menos
           *[up] Relíquias à escolha em cada patamar: { $amount } a mais
        }
relic-grows =
    .dealt = Causa { $percent }% mais dano { $each }, até { $most }%
    .taken = Sofre { $percent }% menos dano { $each }, até { $most }%
relic-per =
    .fights = por luta vencida nesta descida
    .challenges = por desafio superado nesta descida
    .sixes = a cada 6 tirado nas rolagens bem-sucedidas desta descida
    .pushes = por rolagem salva ao forçar nesta descida
    .gold = a cada tanto de ouro na bolsa (o que uma luta paga)
    .relics = por relíquia que tiver
relic-grown = agora { $percent }%
relic-use =
    { $charges ->
        [1] Use como item, uma vez por andar: { $rules }
       *[other] Use como item, { $charges } vezes por andar: { $rules }
    }
relic-heroes = Todo herói: { $rules }
relic-monsters = Todo monstro: { $rules }
relic-bosses = O chefe: { $rules }
relic-set = { $set }: { $held } de { $pieces } peças
relic-completes = **Completa { $set }:** { $rules }
relics-bonus = **Com { $pieces } peças quaisquer:** { $rules }
relics-none = Nenhuma relíquia ainda. Cada andar concluído oferece uma.
relics-heading =
    .twists = **Reviravoltas**
    .sets = **Conjuntos começados**
relics-loose = Relíquias avulsas
relics-another = Outro conjunto
