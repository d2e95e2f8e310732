#include "spellbook/design_menus.h"

#include "design/guidelines.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QMenu>

namespace parma::ui {

QString chooserName(Chooser chooser) {
    return std::array{tr("Strength and size"), tr("Range"), tr("Duration"), tr("Target"),
                      QString()}[static_cast<size_t>(chooser)];
}

void fillChooser(QMenu* menu, Chooser chooser, const Spell& spell,
                 const std::function<void(const Spell&)>& choose) {
    const auto offer = [&](const QString& name, const Spell& changed) {
        addCheckItem(menu, name, changed == spell, menu, [choose, changed] { choose(changed); });
        QAction* item = menu->actions().last(); // addCheckItem() would make a space of the tab
        item->setText(phrase(changed.ritual ? tr("%1\t%2, a ritual") : "%1\t%2", item->text(),
                             changed.level));
    };
    const auto offerEach = [&]<class Parameter>(std::optional<Parameter> Parameters::*member,
                                                Parameter first, Parameter end) {
        for (int value = static_cast<int>(first); value < static_cast<int>(end); ++value) {
            Parameters changes;
            changes.*member = static_cast<Parameter>(value);
            offer(nameOf(static_cast<Parameter>(value)), redesigned(spell, changes));
        }
    };
    if (chooser == Chooser::Range) {
        offerEach(&Parameters::range, SpellRange::Personal, SpellRange::Special);
    } else if (chooser == Chooser::Duration) {
        offerEach(&Parameters::duration, SpellDuration::Momentary, SpellDuration::Special);
    } else if (chooser == Chooser::Target) {
        offerEach(&Parameters::target, SpellTarget::Individual,
                  spell.arts.technique == Art::In ? SpellTarget::Special : SpellTarget::Taste);
    } else {
        const QList<Spell> strengths = strengthsOf(spell);
        for (const Spell& each : strengths.size() > 1 ? strengths : QList<Spell>())
            offer(guidelineOf(each)->general ? phrase(tr("Base %1"), *each.base) : each.name, each);
        menu->addSeparator();
        const QStringList sizes{tr("The usual size"), tr("10 times the size"),
                                tr("100 times the size"), tr("1,000 times the size")};
        for (int size = 0; size < sizes.size(); ++size)
            offer(sizes[size], redesigned(spell, {.size = size}));
    }
}

} // namespace parma::ui
