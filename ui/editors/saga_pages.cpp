#include "editors/editors.h"

#include "editors/field_kinds.h"
#include "model/fields.h"
#include "model/presets.h"
#include "rules/aegis.h"
#include "theme/theme.h"
#include "theme/words.h"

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
    QComboBox* realm = enumBox(tr("The aura’s realm"), realmNames(), place.aura.realm);
    auto* aura = new NumberBox(tr("The aura’s level"), place.aura.level, 0);
    QCheckBox* secret = checkBox(tr("Keep the aura secret from the players"), place.aura.secret);
    secret->setToolTip(tr("The magic resistance that they see leaves it out"));
    QCheckBox* partyInside =
        checkBox(tr("Bring the whole party inside the Aegis"), place.aegis == 0);
    const Side owner = sideOfAegis(desk.fight());
    QComboBox* side = enumBox(tr("The Aegis belongs to"), {tr("The party"), tr("The foes")}, owner);
    QList<QWidget*> fields{aegis, realm, aura, title};
    if (desk.resistance().has(Feature::AegisOwner))
        fields.insert(1, side);
    auto* page = new Form;
    side->setParent(page);
    side->setVisible(fields.contains(side));
    page->layOutPage(
        tr("The place"),
        column({formOf(fields), partyInside, secret,
                wrapped(mutedLabel(tr("The Aegis is a boundary on the board. Drag a card across it "
                                      "to move that combatant in or out."))),
                Stretch{}},
               14),
        tr("Save"));
    page->startAt(aegis);
    page->onAccept([=, &desk] {
        return desk.perform(SetPlace{
            title->text().trimmed(), Aura{chosen<Realm>(realm), aura->value(), secret->isChecked()},
            aegis->value(), partyInside->isChecked() && aegis->value() > 0,
            side->isHidden() || aegis->value() == 0 ? std::nullopt
                                                    : std::optional(chosen<Side>(side))});
    });
    return page;
}

Form* settingsPage(Desk& desk) {
    const auto wanted = std::make_shared<Settings>(desk.saga().settings);
    QList<QWidget*> controls;
    const QStringList shellKeys{"rounding", "double_botch", "shells_fall", "partial_shells",
                                "revi_counts_parma"};
    QList<int> forShells;
    forEachSetting([&]<class Value>(const Setting<Value>& setting) {
        if (shellKeys.contains(setting.key))
            forShells << static_cast<int>(controls.size());
        const auto set = [wanted, member = setting.member](int value) {
            (*wanted).*member = static_cast<Value>(value);
        };
        const int now = static_cast<int>((*wanted).*setting.member);
        if constexpr (std::is_same_v<Value, int>) {
            auto* box = new NumberBox(parma::tr(setting.question), now, 1);
            QObject::connect(box, &QSpinBox::valueChanged, box, set);
            controls << box;
        } else {
            QComboBox* box =
                choiceBox(parma::tr(setting.question),
                          {parma::tr(setting.answers[0]), parma::tr(setting.answers[1])}, now);
            QObject::connect(box, &QComboBox::currentIndexChanged, box, set);
            controls << box;
        }
    });
    QFormLayout* form = formOf(controls);
    const auto showRows = [form, wanted, forShells] {
        for (const int index : forShells)
            form->setRowVisible(index, resistanceUnder(wanted->resistance).has(Feature::Shells));
    };
    for (QWidget* control : std::as_const(controls))
        if (auto* box = qobject_cast<QComboBox*>(control))
            QObject::connect(box, &QComboBox::currentIndexChanged, form, showRows);

    auto* page = new Form;
    page->layOutPage(
        tr("House rules"),
        column(
            {form,
             wrapped(mutedLabel(tr(
                 "These belong to the saga. A change counts from now on, and rewrites nothing."))),
             Stretch{}},
            14),
        tr("Save"));
    showRows();
    page->startAt(controls.first());
    page->onAccept([=, &desk] { return desk.perform(SetSettings{*wanted}); });
    return page;
}

Form* newSagaPage(const std::function<void(const Saga&)>& begin) {
    auto* page = new Form;
    QList<Piece> options;
    for (const Preset& preset : presets()) {
        QPushButton* choose = primary(button(preset.name, [begin, settings = preset.settings] {
            begin(Saga{.settings = settings, .fights = {Fight{.clock = {.prepared = true}}}});
        }));
        if (options.isEmpty())
            page->startAt(choose);
        options << Grow{column({choose, wrapped(mutedLabel(preset.description)), Stretch{}}, 8)};
    }
    page->layOutPage(
        tr("A new saga"),
        column({wrapped(plainLabel(
                    tr("Which rules do you play by? Each can be changed later, under House rules. "
                       "The saga now open stays stored, under Saga › Open recent."))),
                row(options, 24), Stretch{}},
               18));
    return page;
}

} // namespace parma::ui
