reward-experience = +{ $experience } de experiência
reward-gold = +{ $gold } de ouro
reward-level = **Nível { $level }!**
reward-progress = { $gained }/{ $needed } para o nível { $level }
reward-highest-level = Nível { $level }, o máximo
reward-trait-points =
    { $points ->
        [1] { $points } ponto de atributo para gastar
       *[other] { $points } pontos de atributo para gastar
    }
reward-learned = Aprendeu **{ $abilities }**: escolha um espaço em Habilidades
reward-upgrade = Uma habilidade pode ser melhorada: escolha como em Habilidades
reward-bounty = Contrato cumprido: receba o pagamento com `/bounties`
reward-achievement = **{ $name }** · novo título: *{ $title }*
reward-found =
    { $fate ->
        [equipped] Achou { $item }, e já equipou
        [sold] Achou { $item }: sem lugar na mochila, vendeu por { $gold } de ouro
       *[kept] Achou { $item }
    }
reward-item-title = Vem com o título *{ $title }*
reward-graded = { $name } ({ $kind ->
        [weapon] arma
       *[armor] armadura
    } { $rarity ->
        [uncommon] incomum
        [rare] rara
        [epic] épica
        [legendary] lendária
       *[common] comum
    } +{ $bonus })
easy-prey = Um monstro que você pede pelo nome paga menos quando cai tão depressa. O que o `/fight` sorteia paga inteiro.
    .title = Presa fácil
