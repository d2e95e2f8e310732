#pragma once

#include "model/fight.h"

#include <QPainter>

namespace parma::ui {

/// The frame round a group's rows. One that is long, or astride the Aegis, has several.
struct GroupFrame {
    QRect box;
    QRect titleBox;
    QString title;
    CombatantId vanguard = CombatantId::None;
    CombatantId member = CombatantId::None; ///< one whose row is in it

    bool operator==(const GroupFrame&) const = default;
};

/// "The turb · trained, +9 to defence · guards Ysolde".
QString titleOf(const Fight& fight, const Group& group);
int titleHeight(const QString& title, int width);
void paintFrame(QPainter& painter, const GroupFrame& frame);

} // namespace parma::ui
