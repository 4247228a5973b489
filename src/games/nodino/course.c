/* The Nodino course. A lead of one digit is that cell of the forced board. */
#include "games/nodino/kit.h"

static const struct lesson lessons[] = {
    {
        .name = "nodino/tris",
        .title = {{"Three in a line", "Tre in fila"}},
        .board = &nodino_lone_board,
        .steps[0] =
            {
                .setup = "51 13 35 58 85 54 47 75 52 25",
                .teach = {{"It all starts with plain tic-tac-toe. You are X.",
                           "Tutto parte dal solito tris. Tu sei X."}},
                .ask = {{"Complete the top row: move with the arrows, then press Enter.",
                         "Completa la riga in alto: muoviti con le frecce e premi Invio."}},
                .spoken = {{"It all starts with plain tic-tac-toe. You are X, and the cells are "
                            "numbered 1 to 9. Type the cell that completes the top row.",
                            "Tutto parte dal solito tris. Tu sei X, e le caselle sono numerate da "
                            "1 a 9. Scrivi quella che completa la riga in alto."}},
                .praise = {{"Three in a row: the board is yours.", "Tre in fila: il tris è tuo."}},
                .goal = &goal_nodino_board,
            },
        .steps[1] =
            {
                .setup = "55 51 15 56 68 85 53 35",
                .teach = {{"Columns and diagonals count too.",
                           "Valgono anche colonne e diagonali."}},
                .ask = {{"Complete your diagonal. This time, type the cell's number, then Enter.",
                         "Completa la diagonale. Stavolta scrivi il numero della casella, poi "
                         "Invio."}},
                .praise = {{"Good. Now for the real game.", "Bene. Ora il gioco vero."}},
                .goal = &goal_nodino_board,
            },
    },
    {
        .name = "nodino/nine-boards",
        .title = {{"Nine boards in one", "Nove tris in uno"}},
        .steps[0] =
            {
                .setup = "55 51 11 15 52 25",
                .teach = {{"Nine small boards make one big board. Each big cell is a whole game of "
                           "tic-tac-toe.",
                           "Nove tris piccoli formano la griglia grande: ogni sua casella è un "
                           "tris intero."}},
                .ask = {{"Win the centre board, the one with the thick border.",
                         "Vinci il tris al centro, quello col bordo spesso."}},
                .spoken = {{"Nine small boards make one big board, numbered like the cells: 52 is "
                            "board 5, cell 2. Win board 5.",
                            "Nove tris piccoli formano la griglia grande, numerati come le "
                            "caselle: 52 è il tris 5, casella 2. Vinci il tris 5."}},
                .praise = {{"It is now one big X. Three big marks in a line win the game.",
                            "Ora è una grande X. Tre segni grandi in fila vincono la partita."}},
                .goal = &goal_nodino_board,
            },
    },
    {
        .name = "nodino/sending",
        .title = {{"Sending your opponent", "Mandare l'avversario"}},
        .steps[0] =
            {
                .setup = "",
                .teach = {{"X starts, anywhere. Each move counts twice: it also decides where O "
                           "must play.",
                           "Inizia X, dove vuole. Ogni mossa vale doppio: decide anche dove "
                           "giocherà O."}},
                .ask = {{"Play the top-right cell of the centre board. Use the arrows, or type "
                         "board and cell: 53.",
                         "Gioca in alto a destra nel tris centrale. Usa le frecce, o scrivi tris e "
                         "casella: 53."}},
                .spoken = {{"X starts, anywhere. Each move also decides where O must play. Play "
                            "53, the top-right cell of the centre board.",
                            "Inizia X, dove vuole. Ogni mossa decide anche dove giocherà O. Gioca "
                            "53, in alto a destra nel tris centrale."}},
                .praise = {{"Top-right cell, top-right board! It pulses: O must play there.",
                            "Casella in alto a destra, tris in alto a destra! Pulsa: O deve "
                            "giocare lì."}},
                .goal = &goal_nodino_cell,
                .argument = "53",
                .is_marked = true,
            },
        .steps[1] =
            {
                .lead = "5",
                .teach =
                    {{"As you move the cursor, a dashed border shows where O would go.",
                      "Mentre muovi il cursore, il bordo tratteggiato mostra dove andrebbe O."}},
                .ask = {{"Send O to the bottom-left board.",
                         "Manda O nel tris in basso a sinistra."}},
                .spoken = {{"Send O to the bottom-left board, number 7.",
                            "Manda O nel tris in basso a sinistra, il numero 7."}},
                .praise = {{"Bottom-left cell, bottom-left board.",
                            "Casella in basso a sinistra, tris in basso a sinistra."}},
                .goal = &goal_nodino_send,
                .argument = "7",
            },
        .steps[2] =
            {
                .lead = "6",
                .teach = {{"It works the same way from every board.",
                           "Funziona così da qualsiasi tris."}},
                .ask = {{"Now send O to the centre board.", "Ora manda O nel tris al centro."}},
                .praise = {{"You have it: the cell names the board.",
                            "Esatto: la casella indica il tris."}},
                .goal = &goal_nodino_send,
                .argument = "5",
            },
    },
    {
        .name = "nodino/being-sent",
        .title = {{"Being sent", "Dove ti manda O"}},
        .steps[0] =
            {
                .setup = "51 15 52",
                .lead = "9",
                .teach = {{"O sends you too. O took a bottom-right cell, so you must leave your "
                           "two in a row for later.",
                           "Anche O decide dove giochi tu. Ha giocato in basso a destra, così i "
                           "tuoi due in fila devono aspettare."}},
                .ask = {{"Play any cell of the pulsing board.",
                         "Gioca una casella qualsiasi del tris che pulsa."}},
                .spoken = {{"O sends you too. O took a bottom-right cell, so play any cell of the "
                            "bottom-right board.",
                            "Anche O decide dove giochi tu. Ha giocato in basso a destra: gioca "
                            "una casella qualsiasi di quel tris."}},
                .praise = {{"O's cell chose your board. You choose only the cell.",
                            "Il tris l'ha scelto O. Tu scegli solo la casella."}},
                .goal = &goal_any_move,
            },
    },
    {
        .name = "nodino/free-move",
        .title = {{"The free move", "La mossa libera"}},
        .steps[0] =
            {
                .setup = "21 14 41 16 61 15 53",
                .lead = "1",
                .teach = {{"O sent you to the top-left board, but it is won, and so closed. You "
                           "get a free move: every open board pulses.",
                           "O ti manda in alto a sinistra, ma quel tris è vinto, quindi chiuso. "
                           "Hai una mossa libera: pulsano tutti i tris aperti."}},
                .ask = {{"Play anywhere you like.", "Gioca dove vuoi."}},
                .spoken = {{"O sent you to the top-left board, but it is won, and so closed. You "
                            "get a free move: type any open board and a cell.",
                            "O ti manda in alto a sinistra, ma quel tris è vinto, quindi chiuso. "
                            "Hai una mossa libera: scrivi un tris aperto e una casella."}},
                .praise = {{"A free move is a gift. Try not to give one.",
                            "La mossa libera è un regalo: cerca di non concederla."}},
                .goal = &goal_any_move,
            },
        .steps[1] =
            {
                .lead = "8 9 7 95",
                .teach = {{"A free move lasts one turn. Now one board pulses again.",
                           "La mossa libera dura un turno. Ora pulsa di nuovo un solo tris."}},
                .ask = {{"Play in it.", "Gioca lì."}},
                .spoken =
                    {{"A free move lasts one turn. Play in the board to which O sent you.",
                      "La mossa libera dura un turno. Gioca nel tris in cui ti ha mandato O."}},
                .praise = {{"The normal rule is back.", "È tornata la regola di sempre."}},
                .goal = &goal_any_move,
            },
    },
    {
        .name = "nodino/drawn-board",
        .title = {{"A drawn board", "Un tris pareggiato"}},
        .steps[0] =
            {
                .setup = "24 43 32 22 23 31 19 91 15 52 21 12 28 87 72 26 62 27 77 71 11 73 35 53 "
                         "36 69 92 25 59 93 34 42",
                .teach = {{"The top board lies between two of yours, but nobody can win it now.",
                           "Il tris in alto sta fra due dei tuoi, ma nessuno può più vincerlo."}},
                .ask = {{"Fill its last cell.", "Riempi la sua ultima casella."}},
                .praise = {{"Full with no line, the board is drawn. It counts for neither player, "
                            "so it blocks your top row.",
                            "Pieno e senza fila, il tris è pareggiato. Non vale per nessuno, "
                            "quindi ti blocca la riga in alto."}},
                .goal = &goal_any_move,
            },
    },
    {
        .name = "nodino/win",
        .title = {{"Winning the game", "Il mega-tris"}},
        .steps[0] =
            {
                .setup = "86 65 53 34 49 96 67 74 42 24 41 16 68 84 45 55 56 61 19 95 52 23 32 21 "
                         "12 22 59 91 17 76",
                .teach = {{"You have the left and centre boards. One more makes a line on the big "
                           "board.",
                           "Hai vinto il tris a sinistra e quello al centro. Ne manca uno per il "
                           "mega-tris."}},
                .ask = {{"Win the right-hand board, and the middle row with it.",
                         "Vinci il tris a destra, e con esso la riga centrale."}},
                .praise = {{"Three boards in a line: you win the game!",
                            "Tre tris in fila: mega-tris, hai vinto la partita!"}},
                .goal = &goal_nodino_win,
            },
    },
    {
        .name = "nodino/draw",
        .title = {{"A drawn game", "Il pareggio"}},
        .steps[0] =
            {
                .setup = "52 22 27 72 24 43 37 71 19 92 26 67 75 56 66 69 97 79 99 95 55 51 17 76 "
                         "64 44 45 54 47 74 49 98 82 28 83 39 81 14 48 31 13 38 65 53 36 59 15 23 "
                         "35 34 29 73 32 21",
                .teach = {{"With no line of boards, play goes on until all nine are closed. One "
                           "cell is left.",
                           "Senza mega-tris si gioca finché tutti i tris sono chiusi. Resta una "
                           "casella."}},
                .ask = {{"Play it.", "Giocala."}},
                .praise =
                    {{"You have five boards to four, but only a line wins. The game is a draw.",
                      "Hai cinque tris contro quattro, ma vince solo il mega-tris. È pareggio."}},
                .goal = &goal_any_move,
            },
    },
    {
        .name = "nodino/tactic",
        .title = {{"Mind where you send", "Occhio a dove mandi O"}},
        .steps[0] =
            {
                .setup = "13 31 16 62 23 32 24 45",
                .teach = {{"Before you move, look at the board that O will get. O has two in a row "
                           "in one of them.",
                           "Prima di muovere, guarda il tris che darai a O. In uno ha già due "
                           "segni in fila."}},
                .ask = {{"Play a cell that does not let O win a board.",
                         "Gioca una casella che non lasci vincere un tris a O."}},
                .praise = {{"Safe. O cannot finish a board that O is never sent to.",
                            "Al sicuro. O non può chiudere un tris in cui non viene mandato."}},
                .goal = &goal_nodino_keep,
            },
        .steps[1] =
            {
                .setup = "43 35 59 95 52 28 82 25 56 64 45 55 54 49 93 34 42 27 71 11 15 58 81 13 "
                         "31 12 23 36 63 86 67 75",
                .teach = {{"O needs only the top board to win the game. Remember: a closed board "
                           "gives O a free move.",
                           "Per vincere, O ha bisogno solo del tris in alto. Ricorda: un tris "
                           "chiuso gli dà mossa libera."}},
                .ask = {{"Only one move saves you. Find it.", "Una sola mossa ti salva. Trovala."}},
                .praise = {{"Well spotted. Where you send O can matter more than a board.",
                            "Ottimo. Dove mandi O può contare più di un tris."}},
                .goal = &goal_nodino_survive,
            },
    },
};

const struct course nodino_course = {&nodino_game, lessons, sizeof lessons / sizeof *lessons,
                                     nodino_complete};
