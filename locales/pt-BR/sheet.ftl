command-play = Comece aqui: sua tela de início, ou a partida em que você está
home-open-match =
    { $kind ->
        [lobby] Você tem um grupo se reunindo.
        [quest] Você tem uma missão em andamento.
        [duel] Você tem um duelo em andamento.
       *[fight] Você tem uma luta em andamento.
    }
home =
    .suggestions = O que fazer agora
    .empty-slot = Há um espaço de habilidade vazio.
    .waiting-run = Sua descida espera em um patamar.
    .bounty = Há pagamento de contrato para receber.
    .upgrade = Você tem uma melhoria de habilidade para escolher.
    .more = Mais
places =
    .adventure = Aventura
    .arena = Arena
    .hero = Herói
    .table = Mesa
    .you = Você
place =
    .party = Até quatro heróis, contra monstros à altura
    .bosses = Os grandões, que mudam de tática ao enfraquecer
    .daily = Uma masmorra por dia, com o mesmo herói para todos
    .descent = Andar após andar, com relíquias e sem fundo
    .raid = Um chefe por semana para o servidor inteiro
    .bounties = Três serviços por semana, pagos em ouro e sucata
    .duel = Enfrente outra pessoa, ou treine
    .queue = Entre na fila para um duelo ranqueado
    .slow-duels = Seus duelos com um dia para cada ação
    .tournament = Inscreva-se, ou veja como está
    .leaderboard = Quem lidera o servidor, e em quê
    .abilities = Preencha seus três espaços
    .traits = Troque pontos por dados nos desafios
    .upgrades = Nova forma para uma habilidade, a partir do nível 20
    .inventory = Equipe, use e venda
    .shop = Estoque novo todo dia
    .forge = Derreta o que sobra e dê uma vantagem ao que você usa
    .challenge = Role uma parada de dados para testar um atributo
    .scene = Narre uma cena sua para a turma
    .roll = Digite com quaisquer dados, como `/roll dice:2d6+3`
    .characters = Troque, renomeie ou crie outro
    .collection = Tudo o que você achou, e o que ainda está por aí
    .bestiary = Os monstros, e como vencê-los
    .achievements = Metas, e os títulos que elas dão
    .preferences = Avisos, idioma e jogo em privado
home-trait-points =
    { $points ->
        [1] Você tem { $points } ponto de atributo para gastar.
       *[other] Você tem { $points } pontos de atributo para gastar.
    }
command-status = Mostre a ficha de um personagem
    .player = De quem; a sua, se omitido
player-has-no-character = { $player } ainda não tem personagem. Qualquer pessoa pode criar um com /play.
hero-caption = { $class } de nível { $level }
    .custom = { $class } de nível { $level } (personalizado)
    .titled = { $class } de nível { $level }, { $title }
hero-gold = { $gold } de ouro
hero-health = { $name }: { $health }/{ $max } PV
hero-in-match = Esses números são da partida em andamento. A próxima começa com a vida cheia.
sheet =
    .table-damage = Esse dano é do modo mesa: `/rest` cura, e as partidas começam com a vida cheia.
    .abilities = Habilidades
    .gear = Equipamento
    .traits = Atributos
    .no-weapon = Sem arma
    .no-armor = Sem armadura
    .no-traits = Nenhum
sheet-defeated =
    { $count ->
        [1] { $count } inimigo derrotado
       *[other] { $count } inimigos derrotados
    }
sheet-card =
    .health = Vida
    .mana = Mana
    .experience = Experiência
    .gold = Ouro
    .defeated = Abates
hero-offense =
    { $type ->
        [magical] { $stat } { $amount }: ataque mágico de { $attack }
       *[physical] { $stat } { $amount }: ataque físico de { $attack }
    }
hero-defense =
    .subtract = { $stat } { $amount }: tira { $off } de cada golpe
    .evade = { $stat } { $amount }: tira 1/{ $divisor } de cada golpe
    .too-low = { $stat } { $amount }: sem efeito até passar de { $above }
    .none = { $stat } { $amount }: sem efeito
    .unused = Defesa { $amount } não faz nada: a classe { $class } não tem defesa, e leva cada golpe inteiro.
hero-mana = { $mana } de mana, +{ $regained } por rodada
hero-custom-figures = Valores dados na criação nunca crescem com o nível: { $figures }.
    .health = vida { $amount }
    .offense = ataque { $amount }
    .defense = defesa { $amount }
trait-name =
    .strong = Força
    .agile = Agilidade
    .clever = Astúcia
    .perceptive = Percepção
    .charming = Carisma
    .arcane = Magia
trait-use =
    .strong = Erguer, quebrar e aguentar firme
    .agile = Saltar, equilibrar-se e passar de fininho
    .clever = Enigmas, fechaduras e planos
    .perceptive = Notar o que está escondido
    .charming = Resolver na conversa
    .arcane = Selos, runas e coisas estranhas
traits = Um desafio começa com 2 dados, e cada nível do atributo soma um.
    .title = Atributos de { $name }
    .final = A escolha não pode ser desfeita.
    .more-to-come = Todo nível par dá um ponto para gastar.
    .all-spent = Todos os pontos foram gastos, e não há nível mais alto que traga outro.
traits-points =
    { $points ->
        [1] { $points } ponto para gastar
       *[other] { $points } pontos para gastar
    }
    .sentence =
        { $points ->
            [1] { $points } ponto para gastar.
           *[other] { $points } pontos para gastar.
        }
no-trait-point = { $name } não tem ponto de atributo para gastar. Todo nível par até o { $top } dá um.
trait-at-most = Um atributo vai até { $max }, e { $trait } já chegou lá. Treine outro.
