#pragma once

#include "board/card.h"
#include "play/preview.h"
#include "rings/strike_layer.h"
#include "rules/spell.h"

namespace parma::ui {

/// How an impact looks on the board. `shells` are the target's as they now stand; a spell with no
/// `caster` comes in from the side.
Flight flightOf(const Impact& impact, const Shells& shells, const Card* caster, const Card& target);

/// The way that the likeliest penetration would take through the rings.
Passage pathOnCard(const PathPreview& preview);

} // namespace parma::ui
