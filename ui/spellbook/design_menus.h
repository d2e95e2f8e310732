#pragma once

#include "model/spell.h"

#include <functional>

class QMenu;

namespace parma::ui {

/// The chips on a designed spell, in order.
enum class Chooser { Strength, Range, Duration, Target, Remedy };

QString chooserName(Chooser chooser);
/// Each choice shows the level that it would give.
void fillChooser(QMenu* menu, Chooser chooser, const Spell& spell,
                 const std::function<void(const Spell&)>& choose);

} // namespace parma::ui
