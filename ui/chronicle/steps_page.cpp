#include "chronicle/chronicle_panel.h"

#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/form.h"
#include "widgets/row_list.h"

#include <QBoxLayout>

namespace parma::ui {

Form* stepsPage(Desk& desk) {
    const QList<Step>& line = desk.session.history().line();
    QList<int> positions;
    QList<Row> rows;
    for (int position = static_cast<int>(line.size()) - 1; position >= 0; --position) {
        if (line[position].fight != desk.saga().current.fight)
            continue;
        positions << position;
        rows << Row{.title = line[position].name,
                    .trailing = phrase(tr("Round %1"), line[position].round)};
    }
    auto* page = new Form;
    auto* list = new RowList(tr("Steps, the latest first"), RowList::Height::Short);
    list->setRows(rows);
    const auto amend = [=, &desk](Amendment amendment) {
        const int position = positions.value(list->currentRow(), -1);
        emit page->closed();
        if (position >= 0)
            desk.referee.correct(position, amendment);
    };
    page->layOutPage(tr("Correct an earlier step"), column({list}), {}, {amendmentButtons(amend)});
    page->startAt(list);
    QObject::connect(list, &RowList::picked, page, [amend] { amend(Amendment::Correct); });
    QObject::connect(&desk.session, &Session::changed, page,
                     &Form::closed); // its list is then out of date
    return page;
}

} // namespace parma::ui
