#include "scenes/blast/assist/way_back.h"

#include "scenes/blast/board/history_rules.h"

BlastWayBack blast_way_back(const BlastKnownPositions *known, const History *history)
{
    size_t first = history->at;
    while (!history->steps[first].is_snapshot)
        first--;
    BlastWayBack way = {0};
    BlastGame game;
    bool is_lost = false;
    history_state_at(history, first, &game);
    for (size_t step = first; step < history->at; step++) {
        const BlastKnownPosition *position = blast_known_find(known, &game);
        if (position && position->answer.result == BLAST_SOLVED) {
            way = (BlastWayBack){.undos = (int)(history->at - step)};
        } else if (position && position->answer.result == BLAST_UNSOLVABLE) {
            is_lost = true;
        } else if (!is_lost && (!position || blast_known_wants_search(position))) {
            way.has_unsearched = true;
            way.unsearched = game;
        }
        is_lost &= !blast_step_borrows(&history->steps[step + 1]);
        history->rules->apply(&game, history->steps[step + 1].text);
    }
    return way;
}
