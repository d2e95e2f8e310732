#pragma once

#include "model/combatant.h"

/// A printed casting score may hold bonuses that the sheet does not show. An editor keeps that
/// difference when the figures behind the score change.
namespace parma {

/// What a stat block would print for this spell, going by the sheet alone.
int scoreFromArts(const Sheet& sheet, Spell spell);

/// The printed score of `before`, moved by as much as the edit changes the score from the Arts.
std::optional<int> movedScore(const Sheet& sheet, const Spell& before, const Spell& after);

/// `after`, with the printed scores of its spells moved likewise.
Sheet withScoresMoved(const Sheet& before, Sheet after);

} // namespace parma
