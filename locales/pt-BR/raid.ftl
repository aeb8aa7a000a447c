command-raid = Enfrente o chefe da semana com o servidor inteiro
raid-title = Raide: { $boss }
raid-week = Raide { $number }
raid-terms = Valem { $sorties } investidas por dia, e as demais são treino. Cada uma dura { $rounds } rodadas, em nível igualado.
raid-temper =
    .weary = O chefe anda cansado esta semana.
    .steady = O chefe está em boa forma esta semana.
    .fierce = O chefe está feroz esta semana, e vai exigir investidas a mais.
raid-clock = Ele escapa { $when }.
raid-muster = Ele cresce conforme chega gente. A vida dele será ajustada ao número de participantes { $when }.
raid-over =
    .won = **O chefe caiu.** A Crônica cita todo mundo. Toda investida é treino até o próximo chefe chegar, { $when }.
    .lost = **O chefe escapou** { $when }. A Crônica cita todo mundo. Lutar começa a próxima raide.
raid-fate =
    .won = Caiu
    .lost = Escapou
raid-parts = Partes para quebrar
raid-part =
    .broken = ~~{ $part }~~: chega de { $move }
    .exposed = **{ $part }**, { $left } de vida. Quebre para impedir { $move }.
raid-works = Deixado para quem vier
raid-leaders =
    { $count ->
        [1] { $count } combatente
       *[other] { $count } combatentes
    }
raid-standing = Sua parte
raid-held =
    { $held ->
        [0] Você não tem mais investidas valendo, mas pode treinar.
        [1] Você tem { $held } investida valendo.
       *[other] Você tem { $held } investidas valendo.
    } As novas do dia chegam { $when }.
raid-button =
    .fight = Lutar
    .squad = Reunir um pelotão
    .chronicle = Crônica
    .earlier = Raide anterior
raid-chronicle = Crônica da raide { $number }: { $boss }
    .empty = Ninguém fez uma investida. O primeiro nome pode ser o seu.
    .key = ⚔️ dano e 🛡️ apoio valem igual · 💥 quebrou uma parte · 🏆 o golpe final
raid-place = Sua posição é { $place } de { $count }.
raid-retired = Um herói aposentado
raid-pay = Seu pagamento
    .paid = Você já recebeu. Sua parte está na Crônica.
    .coming = Esta raide acabou. Seu pagamento está a caminho, e você não precisa fazer nada.
    .none = Esta raide acabou, e você não teve parte nela. Até a próxima, toda investida é treino.
sortie-title = Investida
    .practice = Investida de treino
sortie-rounds-left =
    { $rounds ->
        [1] Esta é a última rodada.
       *[other] Faltam { $rounds } rodadas.
    }
sortie-share = A vida abaixo é o que uma investida pode tirar do total compartilhado.
sortie-practice =
    .spent = **{ $name }** não tem mais investidas hoje, e veio treinar.
    .custom = Com um personagem personalizado junto, isto é treino para **{ $name }**.
    .over = A raide da semana acabou, então isto é treino para **{ $name }**.
sortie-found = **{ $name }** aproveita o que outra investida deixou: { $works }.
sortie-works = Um turno gasto em uma destas obras também ajuda quem vier depois: { $works }.
sortie-leaving = O dano que você já causou fica. Você perde as rodadas restantes, e a investida não é devolvida.
sortie-ending =
    .back = De volta da investida
    .routed = O chefe recuou, por ora
    .fallen = De volta na maca
    .recalled = Investida cancelada
    .slain = O chefe caiu
sortie-merit = { $damage } de dano e { $support } de apoio
sortie-uncounted = treino, não conta
sortie-held =
    { $held ->
        [1] resta { $held } investida
       *[other] restam { $held } investidas
    }
sortie-left = Deixado para quem vier: { $works }
sortie-news =
    .slain = 🏆 **Esse foi o golpe final!** Quem participou já vai receber.
    .won = O chefe caiu. Esta investida entra na crônica, e é paga.
    .lost = O chefe escapou antes de esta investida voltar. Ela entra na crônica, e é paga.
sortie-lobby-terms = Todos lutam em nível igualado e gastam uma investida, ou treinam se não tiverem. Com um personagem personalizado junto, é treino para todos.
sortie-replay = Investida contra { $boss }
raid-needs-server = A raide pertence a um servidor. Use /raid em um.
raid-forgotten = Essa crônica não está guardada aqui. Uma raide é lembrada por 30 dias após a sua semana.
sortie-one-each = O pelotão aceita um personagem por pessoa. Peça a alguém para apertar Entrar.
sortie-other-server = Este pelotão vai para a raide de outro servidor. Use /raid para entrar na deste.
pack-raid-summons = O chefe de uma raide e suas obras não podem invocar. Em vez disso, dê a ele uma parte.
rule-raids = `/raid` mostra o chefe da semana do servidor. Aperte Lutar, ou reúna um pelotão, para uma investida de { $rounds } rodadas no nível { $level }, com sua classe e habilidades e sem equipamento. Todo o seu dano sai da vida compartilhada dele, mesmo que você caia ou fuja. Valem { $sorties } investidas por dia, dá para acumular { $held }, e as demais são treino. O dia vira à meia-noite UTC.
    Mire em uma parte pelo menu: quando o servidor a quebra, o chefe perde uma ação para sempre. Um turno gasto em uma obra, como uma barricada ou uma praga, ajuda quem vier depois. Cura, proteção e obras contam na crônica como dano.
    Por { $days } dias, o chefe cresce conforme chega gente. Depois, se ajusta a quem veio. Quando ele cai ou escapa, todos recebem, online ou não: mais na vitória, com um prêmio por { $prize } boas investidas.
    .name = Raides
    .words = raide, raides, raid, reide, investida, investidas, pelotão, chefe semanal, chefe mundial, crônica, barricada
