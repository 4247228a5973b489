/* The Bollox course. */
#include "games/bollox/kit.h"

static const struct lesson lessons[] = {
    {
        .name = "bollox/board",
        .title = {{"The board", "Il tavoliere"}},
        .steps[0] =
            {
                .setup = "",
                .teach =
                    {{"There are 80 cells, and each player has 36 stones. You are Black, and Black "
                      "starts.",
                      "Ci sono 80 caselle, e ognuno ha 36 pedine. Tu sei il Nero, che inizia."}},
                .ask = {{"Place a stone anywhere: move with the arrows, then press Enter.",
                         "Posa una pedina dove vuoi: muoviti con le frecce e premi Invio."}},
                .spoken = {{"There are 80 cells, in rows a to k, and each player has 36 stones. "
                            "You are Black, and start. Type a cell, such as f5.",
                            "Ci sono 80 caselle, nelle righe da a a k, e ognuno ha 36 pedine. Tu "
                            "sei il Nero, e inizi. Scrivi una casella, come f5."}},
                .praise = {{"There it stays: stones never move. The last one placed is marked.",
                            "E lì resta: le pedine non si spostano. L'ultima posata è segnata."}},
                .goal = &goal_any_move,
            },
        .steps[1] =
            {
                .lead = "g6 g7",
                .teach = {{"A cell's name is its row's letter and a number. Typing it is the "
                           "quickest way there.",
                           "Il nome di una casella è la lettera della riga più un numero. "
                           "Scriverlo è la via più rapida."}},
                .ask = {{"Play in row c: type a name such as c4, then Enter.",
                         "Gioca nella riga c: scrivi un nome come c4, poi Invio."}},
                .praise = {{"Arrows or names: use whichever you like.",
                            "Frecce o nomi: usa quello che preferisci."}},
                .goal = &goal_bollox_row,
                .argument = "c",
            },
    },
    {
        .name = "bollox/five",
        .title = {{"Five in a line", "Cinque in fila"}},
        .steps[0] =
            {
                .setup = "f4 c3 f5 i7 f6 d7 f7 h4",
                .teach = {{"Five of your stones in a line win. Lines run in three directions.",
                           "Cinque tue pedine in fila vincono. Le file hanno tre direzioni."}},
                .ask = {{"Make five along row f.", "Mettine cinque in fila nella riga f."}},
                .praise = {{"Five in a row: you win.", "Cinque in fila: hai vinto."}},
                .goal = &goal_bollox_win,
            },
        .steps[1] =
            {
                .setup = "d5 c5 e5 g8 f5 e2 g5 i8",
                .teach = {{"Cells with the same number make a slanting line.",
                           "Le caselle con lo stesso numero formano una fila obliqua."}},
                .ask = {{"Make five.", "Mettine cinque in fila."}},
                .praise = {{"That is the second direction.", "Ecco la seconda direzione."}},
                .goal = &goal_bollox_win,
            },
        .steps[2] =
            {
                .setup = "c3 c6 d4 g3 e5 e8 g7 i5 h8 e2",
                .teach = {{"The third direction slants the other way.",
                           "La terza direzione è l'altra diagonale."}},
                .ask = {{"Fill the gap.", "Riempi il buco."}},
                .praise = {{"That makes six, and six wins too.", "Sono sei, e anche sei vincono."}},
                .goal = &goal_bollox_win,
            },
    },
    {
        .name = "bollox/capture",
        .title = {{"Capturing", "La cattura"}},
        .steps[0] =
            {
                .setup = "f4 f5 h7 f6",
                .teach = {{"Put a stone at each end of two white ones. That pair is in "
                           "pre-capture: you take one of it at once.",
                           "Cattura per custodia: due pedine bianche chiuse tra due tue sono in "
                           "pre-cattura, e ne prendi subito una."}},
                .ask = {{"Enclose the pair in row f, then choose a stone.",
                         "Chiudi la coppia nella riga f, poi scegli una pedina."}},
                .praise = {{"You must always take one, and only one.",
                            "Devi sempre prenderne una, e una sola."}},
                .goal = &goal_bollox_capture,
            },
        .steps[1] =
            {
                .setup = "d4 e5 g4 f6",
                .teach = {{"Pairs can be enclosed along any line.",
                           "La cattura vale in ogni direzione."}},
                .ask = {{"Find the capture.", "Trova la cattura."}},
                .praise = {{"A stone at each end, and one of the pair goes.",
                            "Una tua pedina per lato, e ne catturi una."}},
                .goal = &goal_bollox_capture,
            },
    },
    {
        .name = "bollox/two-pairs",
        .title = {{"Two pairs at once", "Due coppie insieme"}},
        .steps[0] =
            {
                .setup = "f5 h5 g5 e8 e6 b2 e7",
                .teach = {{"This time you are White. One cell encloses both black pairs.",
                           "Stavolta sei il Bianco. Una casella chiude entrambe le coppie nere."}},
                .ask = {{"Play e5, then choose one of the four stones.",
                         "Gioca e5, poi scegli una delle quattro pedine."}},
                .praise = {{"However many pairs you enclose, you take just one stone.",
                            "Per quante coppie tu chiuda, prendi una sola pedina."}},
                .goal = &goal_bollox_capture,
            },
    },
    {
        .name = "bollox/ban",
        .title = {{"The ban", "La casella vietata"}},
        .steps[0] =
            {
                .setup = "f4 f3 f5",
                .lead = "f6xf5",
                .teach =
                    {{"You are Black again, and White has just captured your stone on f5.",
                      "Sei di nuovo il Nero, e il Bianco ti ha appena catturato la pedina in f5."}},
                .ask = {{"Try to put it straight back on f5.", "Prova a rimetterla subito in f5."}},
                .praise = {{"Refused! The emptied cell is banned for your next move.",
                            "Non si può! La casella svuotata ti è vietata per una mossa."}},
                .goal = &goal_bollox_try_ban,
                .argument = "f5",
            },
        .steps[1] =
            {
                .teach = {{"A refused move costs you nothing.",
                           "Una mossa rifiutata non ti costa il turno."}},
                .ask = {{"Play anywhere else.", "Gioca in un'altra casella."}},
                .praise = {{"The ban is already over.", "Il divieto è già finito."}},
                .goal = &goal_any_move,
            },
        .steps[2] =
            {
                .lead = "i8 c3",
                .teach = {{"The ban lasts for one move only.", "Il divieto dura una sola mossa."}},
                .ask = {{"Now play f5.", "Ora gioca f5."}},
                .praise = {{"A move later, the cell is like any other.",
                            "Una mossa dopo, è una casella come le altre."}},
                .goal = &goal_bollox_cell,
                .argument = "f5",
            },
    },
    {
        .name = "bollox/no-capture",
        .title = {{"When nothing is taken", "Quando non si cattura"}},
        .steps[0] =
            {
                .setup = "g3 g4 c5 d5 i8 e5 g8 f5",
                .teach = {{"Only pairs are captured. The marked cell encloses one stone on its "
                           "left, and three above.",
                           "Si catturano solo le coppie. La casella evidenziata chiude una pedina "
                           "a sinistra e tre in alto."}},
                .ask = {{"Play g5 and see.", "Gioca g5 e guarda."}},
                .spoken = {{"Only pairs are captured. g5 encloses one stone in its row, and three "
                            "above. Play it and see.",
                            "Si catturano solo le coppie. g5 chiude una pedina nella sua riga e "
                            "tre in alto. Giocala e guarda."}},
                .praise = {{"Nothing is taken: one stone is safe, and so are three.",
                            "Nessuna cattura: una pedina è al sicuro, e lo sono anche tre."}},
                .goal = &goal_bollox_cell,
                .argument = "g5",
                .is_marked = true,
            },
        .steps[1] =
            {
                .setup = "e6 f1 g7 f2",
                .teach = {{"The white pair at f1 and f2 stands against the edge.",
                           "La coppia bianca in f1 e f2 è contro il bordo."}},
                .ask = {{"Play f3, at its open end.", "Gioca f3, dal lato libero."}},
                .praise = {{"Nothing is taken: the edge does not count as a stone.",
                            "Nessuna cattura: il bordo non vale come pedina."}},
                .goal = &goal_bollox_cell,
                .argument = "f3",
                .is_marked = true,
            },
        .steps[2] =
            {
                .setup = "f4 f3 c4 f6",
                .teach = {{"f5 would put your own pair between two white stones.",
                           "Con f5 metteresti una tua coppia tra due pedine bianche."}},
                .ask = {{"Step in: play f5.", "Entra pure: gioca f5."}},
                .praise = {{"Safe: a pair is captured only when the opponent's move encloses it.",
                            "Nessun rischio: una coppia si cattura solo quando è l'avversario a "
                            "chiuderla."}},
                .goal = &goal_bollox_cell,
                .argument = "f5",
                .is_marked = true,
            },
    },
    {
        .name = "bollox/open-four",
        .title = {{"Breaking a four", "Spezzare una fila"}},
        .steps[0] =
            {
                .setup = "d5 f5 c2 e5 h8 f4 i5 f6 d8 f7",
                .teach = {{"White has four in row f, open at both ends. Block one end, and White "
                           "wins at the other.",
                           "Il Bianco ne ha quattro nella riga f, con i due estremi liberi. Se ne "
                           "blocchi uno, vince dall'altro."}},
                .ask = {{"Only a capture saves you. Break the four.",
                         "Solo una cattura ti salva. Spezza la fila."}},
                .praise =
                    {{"The four is broken, and the ban stops White mending it at once.",
                      "Fila spezzata, e il divieto impedisce al Bianco di ripararla subito."}},
                .goal = &goal_bollox_survive,
            },
    },
    {
        .name = "bollox/win-by-ban",
        .title = {{"Winning by the ban", "Vincere col divieto"}},
        .steps[0] =
            {
                .setup = "f3 b3 f4 f5 f6 e5 f7 i8 d5 c7",
                .teach = {{"The white stone on f5 is all that keeps you from five in row f.",
                           "Solo la pedina bianca in f5 ti separa dal cinque nella riga f."}},
                .ask = {{"Capture that stone.", "Cattura quella pedina."}},
                .praise = {{"f5 is empty, and White may not play there.",
                            "f5 è vuota, e il Bianco non può giocarci."}},
                .goal = &goal_bollox_force_win,
            },
        .steps[1] =
            {
                .lead = "g6",
                .teach = {{"White could not put the stone back.",
                           "Il Bianco non ha potuto rimettere la pedina."}},
                .ask = {{"Win the game.", "Vinci la partita."}},
                .praise = {{"A block that can be captured is no block.",
                            "Un blocco che si può catturare non blocca nulla."}},
                .goal = &goal_bollox_win,
            },
    },
    {
        .name = "bollox/draws",
        .title = {{"Hands and draws", "Mano vuota e pareggi"}},
        .steps[0] =
            {
                .setup = "c5 d5 g7 e5",
                .teach =
                    {{"A captured stone is not lost: it returns to its owner's hand. White has 34.",
                      "La pedina catturata non è persa: torna in mano a chi la possiede. Il Bianco "
                      "ne ha 34."}},
                .ask = {{"Capture one, and watch that number.",
                         "Catturane una, e guarda quel numero."}},
                .praise = {{"White has 35 in hand again.", "Il Bianco ne ha di nuovo 35 in mano."}},
                .goal = &goal_bollox_capture,
            },
        .steps[1] =
            {
                .setup =
                    "d1 c6 h8 a5 i10 b6 g8 i8 b3 f8xg8 k6 j8 c4 h5 a4 e1 c2 g10 d8 b2 f9 i9 e8 h6 "
                    "g5 g6 k10 d4 d3 f6 f7 c1 j6 e9 j5 e4 g9 e2 j9 g3 i4 e3 b4 f2 e7 f10 f5 d6 d7 "
                    "d5 k7 f1 c7 d2 b1 h4 h10 a3 i6 h3 j7 c3 a1 k9 c5 f4 a2 g8 g2 i7 e5 g7",
                .teach =
                    {{"White has no stone left. If the player to move has none, the game is drawn.",
                      "Il Bianco ha finito le pedine. Se chi deve muovere non ne ha, è pareggio."}},
                .ask = {{"Place your last stone without capturing.",
                         "Posa la tua ultima pedina senza catturare."}},
                .praise = {{"White cannot move: it is a draw.",
                            "Il Bianco non può muovere: è pareggio."}},
                .goal = &goal_bollox_draw,
            },
        .steps[2] =
            {
                .setup = "b1 b2 b5 b3 f3 b6 f6 f4 f7 f8 j5 j6 j9 j7 d8 j10 b4xb3 f5xf6 j8xj7 b3xb4 "
                         "f6xf5 j7xj8 b4xb3 f5xf6 j8xj7 b3xb4 f6xf5",
                .lead = "j7xj8",
                .teach = {{"These captures have gone round in a circle twice. The same position a "
                           "third time is a draw.",
                           "Queste catture hanno già fatto due volte il giro. La stessa posizione "
                           "per la terza volta è pareggio."}},
                .ask = {{"Go round again: play b4 and take b3.",
                         "Ricomincia il giro: gioca b4 e cattura b3."}},
                .praise = {{"A draw by repetition. It is rare, but it ends the circle.",
                            "Pareggio per ripetizione. È raro, ma spezza il ciclo."}},
                .goal = &goal_bollox_draw,
            },
    },
};

const struct course bollox_course = {&bollox_game, lessons, sizeof lessons / sizeof *lessons, NULL};
