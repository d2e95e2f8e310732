#include "prompt/pages.h"

#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace parma::ui {
namespace {

using Correcting = Referee::Correcting;

QPushButton* giveUpButton(Desk& desk) {
    return button(tr("Cancel"), [&desk] { desk.referee.endCorrection(false); });
}

QWidget* wantedStepPage(Desk& desk, const Correction& correction) {
    const QString title = correction.awaitsInsertion() ? tr("Do the step that was forgotten")
                                                       : tr("Do the step as it should have been");
    return promptPage(
        title,
        column({wrapped(strongLabel(title)),
                wrapped(mutedLabel(tr("Use the board and the menus as usual. All that came after "
                                      "is then played again, with its own dice."))),
                row({Stretch{}, giveUpButton(desk)})}),
        nullptr);
}

QWidget* blockedPage(Desk& desk, const Step& step) {
    const QString title =
        phrase(tr("“%1”, in round %2, has become impossible"), step.name, step.round);
    QPushButton* drop = primary(button(tr("Drop it"), [&desk] { desk.referee.dropBlocked(); }));
    return promptPage(
        title,
        column({wrapped(strongLabel(title)), wrapped(plainLabel(desk.referee.obstacle())),
                row({giveUpButton(desk), Stretch{},
                     button(tr("Change it"), [&desk] { desk.referee.changeBlocked(); }), drop},
                    4)}),
        drop);
}

QWidget* reviewPage(Desk& desk, const Correction& correction) {
    constexpr int mostApart = 40; // thousands of labels would be slow, so the rest share one
    const QStringList differences = correction.differences();
    QList<Piece> lines;
    for (const QString& difference : differences.mid(0, mostApart))
        lines << wrapped(plainLabel(difference));
    if (differences.size() > mostApart)
        lines << wrapped(plainLabel(differences.mid(mostApart).join('\n')));
    QWidget* contents = holding(column(lines, 5));
    setBackground(contents, theme().board);
    QWidget* list = scrolling(contents);
    list->setFixedHeight(std::min(contents->heightForWidth(px(250)) + px(4), px(230)));
    QPushButton* accept =
        primary(button(tr("Accept"), [&desk] { desk.referee.endCorrection(true); }));
    const QString title = tr("What will differ");
    return promptPage(
        title, column({strongLabel(title), list, row({Stretch{}, giveUpButton(desk), accept})}),
        accept);
}

QString correctionText(const Correction& correction, Correcting stage) {
    if (stage == Correcting::Review)
        return tr("The board shows the corrected fight. Nothing changes until you accept it.");
    const Step& step = correction.next();
    if (stage != Correcting::AwaitsStep)
        return phrase(tr("Playing again “%1”, from round %2."), step.name, step.round);
    return phrase(
        correction.awaitsInsertion()
            ? tr("Putting in a step before “%1”. The board shows round %2 as it stood then.")
            : tr("Correcting “%1”. The board shows round %2 as it stood then."),
        step.name, step.round);
}

} // namespace

QWidget* correctionPage(Desk& desk) {
    const Correction& correction = *desk.session.correction();
    if (desk.referee.correcting() == Correcting::Review)
        return reviewPage(desk, correction);
    return desk.referee.correcting() == Correcting::Blocked ? blockedPage(desk, correction.next())
                                                            : wantedStepPage(desk, correction);
}

QWidget* correctionBar(Desk& desk) {
    QLabel* text = wrapped(strongLabel());
    QPushButton* dice = button(tr("Other dice"), [&desk] { desk.referee.withOtherDice(); });
    dice->setToolTip(tr("Ask for this step’s dice again"));
    QWidget* bar = holding(
        row({Grow{text}, dice,
             button(tr("Cancel the correction"), [&desk] { desk.referee.endCorrection(false); })}),
        5);
    bar->layout()->setContentsMargins(px(12), px(4), px(10), px(4));
    setBackground(bar, blend(theme().panel, theme().regoVim, 0.25));
    const auto refresh = [=, &desk] {
        const Correction* correction = desk.session.correction();
        if (correction) {
            const Correcting stage = desk.referee.correcting();
            text->setText(correctionText(*correction, stage));
            dice->setVisible(stage == Correcting::AwaitsStep && !correction->awaitsInsertion() &&
                             correction->next().script.dice);
        }
        bar->setHidden(!correction);
    };
    QObject::connect(&desk.referee, &Referee::changed, bar, refresh);
    bar->hide();
    QMetaObject::invokeMethod(bar, refresh, Qt::QueuedConnection); // once it has a parent
    return bar;
}

} // namespace parma::ui
