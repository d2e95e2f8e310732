#include "board/group_frame.h"

#include "narrate/wording.h"
#include "rules/groups.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {

QString titleOf(const Fight& fight, const Group& group) {
    const QString bonus = groupLine(fight, group);
    QStringList parts{group.name,
                      isTrained(fight, group) ? phrase(tr("trained, %1"), bonus) : bonus};
    if (const Combatant* guarded = fight.find(group.guarding))
        parts << phrase(tr("guards %1"), guarded->name());
    // A line breaks between the remarks, and not within a short one.
    for (qsizetype index = 1; index < parts.size(); ++index)
        if (parts[index].size() < 28)
            parts[index].replace(' ', QChar::Nbsp);
    return parts.join(" · ");
}

int titleHeight(const QString& title, int width) {
    return paintWrapped(nullptr, {}, width - px(18), title, bodyFont(11, true)) + px(7);
}

void paintFrame(QPainter& painter, const GroupFrame& frame) {
    paintBox(painter, frame.box, 11, faded(theme().muted, 0.08), faded(theme().muted, 0.45));
    paintWrapped(&painter, frame.titleBox.topLeft() + QPoint(px(10), px(3)),
                 frame.titleBox.width() - px(18), frame.title, bodyFont(11, true), theme().text);
}

} // namespace parma::ui
