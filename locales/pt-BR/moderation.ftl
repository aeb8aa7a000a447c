command-moderate = Encerre uma partida, redefina um nome ofensivo ou corrija os placares
    .end = Encerre uma partida sem vencedor e devolva a aposta
    .end-player = Qualquer pessoa que esteja nela
    .name = Redefina o nome de um personagem
    .name-player = De quem é o personagem
    .remove = Tire um membro dos placares deste servidor
    .remove-player = Quem tirar; para um membro banido, cole o ID de usuário
    .restore = Devolva um membro aos placares deste servidor
    .restore-player = Quem devolver
    .void = Anule o efeito de um duelo nas pontuações
    .void-player = Escolha entre os duelos ranqueados desta pessoa; os últimos do servidor, se omitido
    .void-match = O número da partida, no rodapé do painel do duelo
moderate-end =
    { $kind ->
        [lobby] Isto desfaz o grupo em que **{ $player }** está, para todos.
        [quest] Isto encerra a missão em que **{ $player }** está, para todos.
        [duel] Isto encerra o duelo em que **{ $player }** está, para todos.
       *[fight] Isto encerra a luta em que **{ $player }** está, para todos.
    } Ninguém vence nem pontua, e qualquer aposta é devolvida.
    .title =
        { $kind ->
            [lobby] Desfazer este grupo?
            [quest] Encerrar esta missão?
            [duel] Encerrar este duelo?
           *[fight] Encerrar esta luta?
        }
    .confirm =
        { $kind ->
            [lobby] Desfazer o grupo
            [quest] Encerrar a missão
            [duel] Encerrar o duelo
           *[fight] Encerrar a luta
        }
moderate-choose = **{ $player }** está em várias partidas aqui. Cada botão encerra uma na hora, para todos. Ninguém vence nem pontua, e qualquer aposta é devolvida.
    .title = Encerrar qual partida?
    .duel = **{ $match }**: { $first } contra { $second }
    .other =
        { $kind ->
            [lobby] **{ $match }**: um grupo se reunindo
            [quest] **{ $match }**: uma missão
           *[fight] **{ $match }**: uma luta
        }
    .end = Encerrar { $match }
moderate-ended = A partida acabou. Ninguém venceu nem pontuou, e qualquer aposta foi devolvida.
    .title = Partida encerrada
moderate-no-match = Essa pessoa não está em uma partida neste servidor.
moderate-already-over = Essa partida já acabou.
moderate-own-duel = Você está nesse duelo, então outra pessoa da moderação precisa encerrá-lo. Você pode continuar, ou desistir.
moderate-name = Escolha qual personagem de **{ $player }** recebe um nome comum da lista da classe. Nada mais muda nele.
    .title = Redefinir um nome
    .menu = O nome a redefinir
moderate-renamed = O personagem agora se chama { $name }. Mensagens já enviadas mantêm o nome antigo até você excluí-las.
    .title = Nome redefinido
moderate-no-character = Essa pessoa não tem personagem que tenha jogado neste servidor.
moderate-retired = Esse personagem se aposentou.
