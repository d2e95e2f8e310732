#include "editors/editors.h"

#include "theme/theme.h"

#include <QCheckBox>
#include <QFormLayout>

namespace parma::ui {
namespace {

QFormLayout* formOf(const QList<QWidget*>& controls) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(px(10));
    form->setHorizontalSpacing(px(16));
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (QWidget* control : controls) {
        control->setMaximumWidth(px(qobject_cast<QSpinBox*>(control) ? 90 : 400));
        form->addRow(plainLabel(control->accessibleName()), control);
    }
    return form;
}

} // namespace

Form* placePage(Desk& desk) {
    const Place& place = desk.fight().place;
    QLineEdit* title = textField(tr("The fight’s title"), place.title);
    auto* aegis = new NumberBox(tr("Aegis of the Hearth"), place.aegis, 0);
    aegis->setSpecialValueText(tr("none"));
    QComboBox* realm =
        enumBox(tr("The aura’s realm"), {tr("Magic"), tr("Faerie"), tr("Infernal"), tr("Divine")},
                place.aura.realm);
    auto* aura = new NumberBox(tr("The aura’s level"), place.aura.level, 0);
    QCheckBox* partyInside =
        checkBox(tr("Bring the whole party inside the Aegis"), place.aegis == 0);
    auto* page = new Form;
    page->layOutPage(
        tr("The place"),
        column({formOf({aegis, realm, aura, title}), partyInside,
                wrapped(mutedLabel(tr("The Aegis is a boundary on the board. Drag a card across it "
                                      "to move that combatant in or out."))),
                Stretch{}},
               14),
        tr("Save"));
    page->startAt(aegis);
    page->onAccept([=, &desk] {
        return desk.perform(SetPlace{title->text().trimmed(),
                                     Aura{chosen<Realm>(realm), aura->value()}, aegis->value(),
                                     partyInside->isChecked() && aegis->value() > 0});
    });
    return page;
}

Form* settingsPage(Desk& desk) {
    const Settings& now = desk.saga().settings;
    QComboBox* edition = enumBox(tr("Casting follows"),
                                 {tr("The fourth edition"), tr("The fifth edition")}, now.edition);
    QComboBox* rounding = enumBox(tr("In the resistance roll, each /5"),
                                  {tr("Rounds up"), tr("Rounds down")}, now.rounding);
    QComboBox* botch = enumBox(tr("When spell and target both botch"),
                               {tr("The spell fails"), tr("The spell lands")}, now.doubleBotch);
    QComboBox* fall =
        enumBox(tr("A shell that is knocked down"),
                {tr("Falls at once"), tr("Works until the round ends")}, now.shellsFall);
    QComboBox* partial =
        enumBox(tr("A part-built shell"),
                {tr("Works at the level it has reached"), tr("Does nothing until it is whole")},
                now.partialShells);
    QComboBox* counts =
        enumBox(tr("Under Rego Vim, Parma shells count"),
                {tr("Toward the levels alone"), tr("Toward the number of shells too")},
                now.regoVimCountsParma);
    QComboBox* abort =
        enumBox(tr("After a failed Abort"),
                {tr("The botch dice are rolled afresh"), tr("The first botch dice stand")},
                now.failedAbort);
    auto* ratio = new NumberBox(tr("Pawns changed to make one"), now.visChangeRatio, 1);
    auto* page = new Form;
    page->layOutPage(
        tr("House rules"),
        column(
            {formOf({edition, rounding, botch, fall, partial, counts, abort, ratio}),
             wrapped(mutedLabel(tr(
                 "These belong to the saga. A change counts from now on, and rewrites nothing."))),
             Stretch{}},
            14),
        tr("Save"));
    page->startAt(edition);
    page->onAccept([=, &desk] {
        return desk.perform(SetSettings{{chosen<Rounding>(rounding), chosen<DoubleBotch>(botch),
                                         chosen<ShellsFall>(fall), chosen<PartialShells>(partial),
                                         chosen<bool>(counts), chosen<Edition>(edition),
                                         chosen<FailedAbort>(abort), ratio->value()}});
    });
    return page;
}

Form* newSagaPage(const std::function<void(const Saga&)>& begin) {
    const auto option = [&](const QString& name, Edition edition, const QString& text) {
        QPushButton* choose = primary(
            button(name, [begin, edition] { begin(Saga{.settings = {.edition = edition}}); }));
        return column({choose, wrapped(mutedLabel(text)), Stretch{}}, 8);
    };
    QLayout* fourth = option(tr("Fourth edition"), Edition::Fourth,
                             tr("Penetration is the casting total plus the Penetration talent, and "
                                "a pawn of vis gives +5. The house rules were written for it."));
    QLayout* fifth = option(tr("Fifth edition"), Edition::Fifth,
                            tr("Penetration also loses the spell’s level, and a pawn of vis gives "
                               "+2, so spells get through far less often."));
    auto* page = new Form;
    page->layOutPage(tr("A new saga"),
                     column({wrapped(plainLabel(
                                 tr("Which edition do you cast by? It changes every penetration. "
                                    "The saga now open stays stored, under Saga › Open recent."))),
                             row({Grow{fourth}, Grow{fifth}}, 24), Stretch{}},
                            18));
    page->startAt(fourth->itemAt(0)->widget());
    return page;
}

} // namespace parma::ui
