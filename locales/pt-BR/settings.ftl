command-settings = Veja e altere as configurações deste servidor, e confira as permissões do bot aqui
    .channels = Onde se joga: #canais, ou "anywhere" para qualquer um
    .clock = Segundos por turno, quando há gente esperando
    .wagers = Se os duelos podem ter aposta em ouro do jogo
    .season = Dias de uma temporada do ranking
    .pictures = Se as respostas vêm com imagens
    .quiet = Se as lutas e missões solo de todos aparecem só para quem joga
    .champion = Um cargo para quem venceu o último torneio
    .toptier = Um cargo para a liga mais alta do ranking
    .podium = Onde o pódio da temporada é publicado
settings-open = Configurações
settings-panel = Configurações do servidor
    .saved = Salvo. Partidas em andamento mantêm o relógio e as apostas.
    .footer = As opções de /settings aceitam qualquer valor, e vários canais de uma vez. /moderate encerra uma partida ou redefine um nome.
settings-field =
    .channels = Canais
    .clock = Tempo do turno
    .season = Duração da temporada
    .wagers = Apostas
    .pictures = Imagens
    .quiet = Jogo solo
    .language = Idioma dos painéis compartilhados
    .permissions = Permissões neste canal
settings-value =
    .anywhere = Qualquer um
    .on = Sim
    .off = Não
    .private = Privado
    .public = Como cada pessoa preferir
    .discord-language = Igual ao do servidor no Discord
settings-seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
settings-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
settings-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
settings-clock-choice = Tempo do turno: { $length }
settings-season-choice = Temporada: { $length }
settings-language-choice = Idioma: { $language }
settings-button =
    .only-here = Só este canal
    .add-here = Incluir este canal
    .remove-here = Tirar este canal
    .anywhere = Qualquer canal
    .wagers-on = Ativar apostas
    .wagers-off = Desativar apostas
    .pictures-on = Ativar imagens
    .pictures-off = Desativar imagens
    .quiet-on = Tornar solo privado
    .quiet-off = Permitir solo público
    .check = Conferir permissões
settings-permissions =
    .complete = O bot tem todas as permissões de que precisa aqui.
    .advice = Comandos e botões funcionam mesmo assim, e `/play` mostra a cada pessoa o que espera por ela. Conceda estas ao cargo do bot em Editar canal, Permissões.
    .outside = O bot não é membro deste servidor ou tópico, então não pode avisar ninguém aqui. Adicione-o pelo perfil dele, ou mencione-o no tópico.
settings-muted = O Discord recusou um aviso nestes canais, então nenhum outro é enviado lá. Abra `/settings` em um deles para ver o que falta.
    .heading = Onde ninguém recebe avisos
settings-missing =
    .view = Falta **Ver canal**: ninguém recebe avisos aqui, e um painel parado há 15 minutos não é atualizado quando o tempo acaba.
    .send = Falta **Enviar mensagens**: ninguém recebe aviso aqui quando chega a sua vez.
    .send-in-threads = Falta **Enviar mensagens em tópicos**: ninguém recebe aviso aqui quando chega a sua vez.
    .embed = Falta **Inserir links**: um painel parado há 15 minutos sai em branco quando o tempo acaba.
settings-figure =
    .clock = O tempo do turno, em segundos,
    .season = A temporada, em dias,
settings-too-many-channels = O jogo pode ser restrito a no máximo { $max } canais. Indique menos, ou libere todos.
settings-not-a-channel = { $typed } não é um canal. Digite # e escolha cada um na lista do Discord, ou digite "anywhere".
settings-foreign-channel = Este servidor não tem o canal { $id }. Digite # e escolha cada um na lista do Discord, ou digite "anywhere".
no-such-language = O jogo não tem esse idioma. Escolha um da lista.
