command-privacy = Veja o que é guardado sobre você, receba em arquivo ou exclua
    .action = O que fazer; a exclusão pede confirmação
    .export = exportar
    .delete = excluir
privacy =
    { $characters ->
        [1] Você joga desde { $date }, e tem { $characters } personagem.
       *[other] Você joga desde { $date }, e tem { $characters } personagens.
    }
    .title = Seus dados
    .nothing = Nada é guardado sobre você. Isso muda quando você cria um personagem.
    .more = Mais
privacy-what = Seu ID de usuário do Discord, os servidores em que jogou, suas preferências e idioma, os avisos à sua espera e o seu jogo: personagens, itens, ouro, conquistas, partidas, pontuações, resultados, desafios que você escreveu e o que disse e rolou em cenas. O bot não pode ler suas mensagens, e não guarda seu nome nem sua foto do Discord.
    .heading = O que é guardado
privacy-why = Só para o jogo funcionar. Outras pessoas veem seus personagens e resultados. Quem mantém este bot pode ver o banco de dados. Nada é vendido nem usado para publicidade.
    .heading = Por quê, e quem vê
privacy-how-long = Até você excluir. O registro de uma partida é apagado após { $recordDays } dias, e os dados de um servidor, { $serverDays } dias depois que o bot é removido dele.
    .heading = Por quanto tempo
privacy-link =
    .policy = Política de privacidade
    .support = Relatar um problema
privacy-button =
    .export = Exportar meus dados
    .delete = Excluir meus dados
    .erase = Excluir tudo
    .keep = Manter
    .back = Privacidade
privacy-exported = O arquivo anexo contém tudo o que é guardado sobre você. Ele lista suas partidas; `/replay` dá o registro completo de cada uma.
    .title = Seus dados, em arquivo
erasure = Isto exclui { $things }, em todos os servidores: ouro, itens, conquistas, pontuações e resultados. **Não pode ser desfeito.**
    .title = Excluir todos os seus dados?
    .progress = todo o seu progresso
    .in-match = Você sai da partida em que está. Num duelo, isso é desistir, e o outro lado leva a aposta, se houver.
    .what-stays = As outras pessoas mantêm os próprios resultados, sem o seu nome, e suas falas somem das cenas. Mensagens já enviadas no Discord continuam lá.
erased = Seus dados foram excluídos. Valeu por jogar. `/play` recomeça do zero, quando você quiser.
    .title = Dados excluídos
already-erased = Esses dados já foram excluídos. /privacy mostra o que é guardado agora.
erasure-overtaken = Uma partida sua acabou de começar, então nada foi excluído. Use /privacy de novo.
