#pragma once

#include "board/card.h"
#include "rings/strike_layer.h"
#include "rules/spell.h"

namespace parma::ui {

/// How an impact looks on the board. `shells` are the target's as they now stand; a spell with no
/// `caster` comes in from the side.
Flight flightOf(const Impact& impact, int penetration, const Shells& shells, const Card* caster,
                const Card& target);

} // namespace parma::ui
