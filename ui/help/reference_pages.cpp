#include "help/help.h"

#include "library/built_in.h"
#include "scenario/text_file.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/figure_table.h"

#include <QAction>
#include <QPlainTextEdit>

namespace parma::ui {

QString commandName(const QAction& action) {
    return action.iconText();
}

Form* keysPage(const QList<QAction*>& commands) {
    QList<QStringList> everywhere;
    for (const QAction* command : commands)
        if (command->isVisible() && !command->shortcut().isEmpty())
            everywhere << QStringList{command->shortcut().toString(QKeySequence::NativeText),
                                      commandName(*command)};
    const QList<QStringList> inPlace{
        {tr("Arrows"), tr("Board: choose a card, or aim at it")},
        {tr("Enter"), tr("Board: his spells; while aiming, send it")},
        {tr("Space"), tr("Board: mark one of several targets")},
        {tr("Menu"), tr("Board: all that can be done to him")},
        {tr("Enter"), tr("Spells: aim this one")},
        {tr("F2, Del"), tr("Spells: edit it, forget it")},
        {tr("Enter"), tr("Question: answer, or have it rolled")},
        {tr("Backspace"), tr("Question: take back an answer")},
        {tr("Esc"), tr("Question: cancel the action")},
        {tr("R, A"), tr("Question: roll this die, roll them all")},
        {tr("F"), tr("Question: answer with a fast-cast spell")},
        {tr("I, A, R, C"), tr("A zero: Ignore, Abort (Fatigue, round), Control")},
        {tr("C, S"), tr("Certamen: carry or spend the margin")},
        {tr("Enter"), tr("Order: type initiatives")},
        {tr("Shift+Up, Down"), tr("Order: move him")},
        {tr("Enter"), tr("Chronicle: open the rule")}};
    auto* commandTable = new FigureTable(tr("Commands"));
    auto* panelTable = new FigureTable(tr("Within a panel"));
    commandTable->setFigures({tr("Key"), tr("Command")}, everywhere, 1);
    panelTable->setFigures({tr("Key"), tr("Where, and what it does")}, inPlace, 1);
    auto* page = new Form;
    page->layOutPage(tr("Keys"),
                     row({Grow{captioned(commandTable), 4}, Grow{captioned(panelTable), 5}}, 14));
    page->startAt(commandTable);
    return page;
}

Form* aboutPage() {
    auto* licence = new QPlainTextEdit(readTextFile(":/LICENSE"));
    licence->setAccessibleName(tr("The GNU General Public License"));
    licence->setReadOnly(true);
    licence->setTabChangesFocus(true);
    licence->setFont(bodyFont(12));
    QList<Piece> pieces;
    for (const QString& text :
         {tr("A combat tracker for Ars Magica with layered magic resistance. It is unofficial, and "
             "opens no network connection."),
          tr("The house rules are David Chart’s revised magic resistance and the Malinbois saga’s "
             "magic rules of 1996."),
          phrase(tr("Spell and creature figures: %1"), spellFiguresNotice()),
          phrase(
              tr("Built with Qt %1 (LGPL-3.0; Qt Charts, GPL-3.0), SQLite (public domain) and "
                 "libcsv (LGPL-2.1). Parma is free software under the GPL-3.0, with no warranty."),
              QString(qVersion()))})
        pieces << wrapped(plainLabel(text));
    auto* page = new Form;
    page->layOutPage(phrase(tr("Parma %1"), QString(PARMA_VERSION)),
                     column(pieces << Grow{licence}, 10));
    return page;
}

} // namespace parma::ui
