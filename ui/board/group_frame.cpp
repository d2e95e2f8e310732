#include "board/group_frame.h"

#include "narrate/wording.h"
#include "rules/groups.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {

namespace {

/// The name stands out from the remarks after it. With no painter it only measures.
int paintGroupTitle(QPainter* painter, const QRect& box, const QString& title) {
    QTextLayout::FormatRange name{0, static_cast<int>(title.indexOf(" · ")), {}};
    name.format.setFontWeight(QFont::Bold);
    name.format.setForeground(theme().text);
    return paintWrapped(painter, box.topLeft() + QPoint(px(10), px(3)), box.width() - px(16), title,
                        bodyFont(11), theme().muted, 0, {name}) +
           px(10); // with room for the badge of the first row
}

} // namespace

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
    return paintGroupTitle(nullptr, {0, 0, width, 0}, title);
}

void paintFrame(QPainter& painter, const GroupFrame& frame) {
    paintBox(painter, frame.box, 11, faded(theme().muted, 0.08), faded(theme().muted, 0.45));
    paintGroupTitle(&painter, frame.titleBox, frame.title);
}

} // namespace parma::ui
