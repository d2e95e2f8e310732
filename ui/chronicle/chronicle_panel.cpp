#include "chronicle/chronicle_panel.h"

#include "chronicle/chronicle_view.h"
#include "narrate/wording.h"
#include "widgets/controls.h"

namespace parma::ui {

QWidget* chroniclePanel(Desk& desk) {
    auto* view = new ChronicleView(desk);
    QComboBox* fights = choiceBox(tr("Whose chronicle to read"), {});
    QWidget* panel = holding(
        column({row({headingLabel(tr("Chronicle")), Stretch{}, Grow{fights, 4}}), Grow{view}}, 4));
    const auto listFights = [&desk, fights] {
        const Saga& saga = desk.saga();
        fights->clear();
        for (qsizetype index = 0; index < saga.fights.size(); ++index)
            fights->addItem(fightTitle(saga.fights[index], index));
        fights->setCurrentIndex(saga.current.fight);
        fights->setVisible(saga.fights.size() > 1);
    };
    QObject::connect(&desk.session, &Session::changed, fights, listFights);
    QObject::connect(fights, &QComboBox::activated, view, &ChronicleView::showFight);
    listFights();
    return panel;
}

} // namespace parma::ui
