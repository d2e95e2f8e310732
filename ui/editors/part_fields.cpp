#include "editors/part_fields.h"

#include "editors/field_kinds.h"
#include "model/part_table.h"
#include "scenario/built_in.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QGridLayout>
#include <QMenu>
#include <QRegularExpressionValidator>

namespace parma::ui {
namespace {

template <class Value>
using PartChoices = QList<std::pair<QString, Value>>;

/// Picks the choices for one type.
template <class Value>
using Among = std::type_identity<Value>;

template <class Enum>
PartChoices<Enum> inEnumOrder(const QStringList& names) {
    PartChoices<Enum> choices;
    for (const QString& name : names)
        choices.append({name, static_cast<Enum>(choices.size())});
    return choices;
}

template <class Enum>
PartChoices<Enum> upTo(Enum last, QString (*name)(Enum)) {
    QStringList names;
    for (int index = 0; index <= static_cast<int>(last); ++index)
        names << withCapital(name(static_cast<Enum>(index)));
    return inEnumOrder<Enum>(names);
}

auto choicesOf(Among<Grade> /*type*/) {
    return upTo(Grade::Dead, gradeName);
}
auto choicesOf(Among<Condition> /*type*/) {
    return upTo(static_cast<Condition>(conditionCount - 1), conditionName);
}
auto choicesOf(Among<Total> /*type*/) {
    return upTo(Total::Quickness, totalName);
}
auto choicesOf(Among<Nature> /*type*/) {
    return inEnumOrder<Nature>(natureNames());
}
auto choicesOf(Among<Realm> /*type*/) {
    return inEnumOrder<Realm>(realmNames());
}
auto choicesOf(Among<Way> /*type*/) {
    return inEnumOrder<Way>({tr("Formulaic"), tr("Spontaneous"), tr("Ritual")});
}
auto choicesOf(Among<Danger> /*type*/) {
    return inEnumOrder<Danger>(
        {tr("Harm"), tr("Weapons"), tr("Mundane weapons"), tr("Spells"), tr("Beings")});
}
auto choicesOf(Among<part::Dispel::Reach> /*type*/) {
    return inEnumOrder<part::Dispel::Reach>({tr("One effect"), tr("All effects")});
}
auto choicesOf(Among<part::Break::Cause> /*type*/) {
    return inEnumOrder<part::Break::Cause>({tr("On being harmed"), tr("On attacking")});
}
auto choicesOf(Among<part::If> /*type*/) {
    return inEnumOrder<part::If>(
        {tr("Goes either way"), tr("Fails"), tr("Is botched"), tr("Succeeds")});
}
auto choicesOf(Among<part::When> /*type*/) {
    return inEnumOrder<part::When>({tr("At once"), tr("Each round"), tr("Later rounds"),
                                    tr("At each try to escape"), tr("If it passes armour")});
}
auto choicesOf(Among<part::On> /*type*/) {
    return inEnumOrder<part::On>({tr("The target"), tr("The caster")});
}
auto choicesOf(Among<bool> /*type*/) {
    return inEnumOrder<bool>({tr("Melee"), tr("Missiles")});
}

/// A number of rounds has a field of its own.
PartChoices<Duration> choicesOf(Among<Duration> /*type*/) {
    return {{tr("Until removed"), Duration::UntilRemoved},
            {tr("A Diameter"), Duration::Diameter},
            {tr("Until the sun"), Duration::Sun}};
}

PartChoices<Art> choicesOf(Among<Art> /*type*/) {
    PartChoices<Art> choices;
    for (const Art art : allArts)
        choices.append({fullName(art), art});
    return choices;
}

PartChoices<Arts> choicesOf(Among<Arts> /*type*/) {
    PartChoices<Arts> choices;
    for (const Art form : allArts) {
        if (isTechnique(form))
            continue;
        choices.append({fullName(form), Arts{std::nullopt, form}});
        for (const Art technique : allArts)
            if (isTechnique(technique))
                choices.append({fullName(technique) + ' ' + fullName(form), Arts{technique, form}});
    }
    return choices;
}

/// A shape takes its weapons from a beast.
PartChoices<QList<Weapon>> choicesOf(Among<QList<Weapon>> /*type*/) {
    PartChoices<QList<Weapon>> choices;
    choices.append({tr("None"), QList<Weapon>()});
    for (const Character& beast : bestiary())
        if (beast.sheet.kind == Kind::Creature && !beast.sheet.weapons.isEmpty())
            choices.append({beast.sheet.name, beast.sheet.weapons});
    return choices;
}

template <class Value>
PartChoices<std::optional<Value>> choicesOf(Among<std::optional<Value>> /*type*/) {
    PartChoices<std::optional<Value>> choices;
    choices.append({tr("Not stated"), std::nullopt});
    for (const auto& [name, value] : choicesOf(Among<Value>()))
        choices.append({name, value});
    return choices;
}

// Each control writes to `value`, which must outlive it, and then calls `edited`.

using PartEdited = std::function<void()>;

QWidget* controlFor(const QString& name, const FieldTraits& traits, int& value,
                    const PartEdited& edited) {
    auto* box = new NumberBox(name, value, traits.lowest, traits.highest);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value, edited](int number) {
        value = number;
        edited();
    });
    return box;
}

QWidget* controlFor(const QString& name, const FieldTraits& traits, std::optional<int>& value,
                    const PartEdited& edited) {
    static const QRegularExpression number(R"([+\-\x{2212}]?\d{0,4})");
    QLineEdit* field = textField(name, {}, tr("none"));
    showNumber(field, value);
    field->setValidator(new QRegularExpressionValidator(number, field));
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [&value, traits, edited](const QString& text) {
                         value = parseNumber(text);
                         if (value)
                             value = std::clamp(*value, traits.lowest, traits.highest);
                         edited();
                     });
    return field;
}

QWidget* controlFor(const QString& name, const FieldTraits& /*traits*/, bool& value,
                    const PartEdited& edited) {
    QCheckBox* box = checkBox(name, value);
    QObject::connect(box, &QCheckBox::toggled, box, [&value, edited](bool on) {
        value = on;
        edited();
    });
    return box;
}

QWidget* controlFor(const QString& name, const FieldTraits& /*traits*/, QString& value,
                    const PartEdited& edited) {
    QLineEdit* field = textField(name, value);
    QObject::connect(field, &QLineEdit::textEdited, field, [&value, edited](const QString& text) {
        value = text.trimmed();
        edited();
    });
    return field;
}

template <class Value>
QWidget* choiceAmong(PartChoices<Value> choices, const QString& name, Value& value,
                     const PartEdited& edited) {
    QComboBox* box = choiceBox(name, {});
    const auto isPresent = [&value](const auto& choice) { return choice.second == value; };
    if (std::ranges::none_of(choices, isPresent))
        choices.prepend({tr("As it was"), value});
    for (const auto& choice : std::as_const(choices))
        box->addItem(choice.first);
    box->setCurrentIndex(
        static_cast<int>(std::ranges::find_if(choices, isPresent) - choices.begin()));
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [&value, choices, edited](int index) {
                         value = choices[index].second;
                         edited();
                     });
    return box;
}

template <class Value>
QWidget* controlFor(const QString& name, const FieldTraits& /*traits*/, Value& value,
                    const PartEdited& edited) {
    return choiceAmong(choicesOf(Among<Value>()), name, value, edited);
}

template <class Owner, class Value>
QWidget* controlOfRow(const FieldRow<Owner, Value>& field, Owner& owner, const PartEdited& edited) {
    if constexpr (std::is_same_v<Value, std::optional<Art>> &&
                  !std::is_same_v<Owner, part::Modify>) {
        auto forms = choicesOf(Among<Value>());
        forms.removeIf(
            [](const auto& choice) { return choice.second && isTechnique(*choice.second); });
        return choiceAmong(forms, field.name(), owner.*field.member, edited);
    } else {
        return controlFor(field.name(), field.traits, owner.*field.member, edited);
    }
}

} // namespace

PartFields::PartFields(Part part, int columns) : m_part(std::move(part)), m_columns(columns) {
    const PartEdited tell = [this] { emit edited(); };
    std::visit(
        [&]<class Deed>(Deed& deed) {
            int place = 0;
            forEachField(FieldsOf<Deed>(), [&]<class Value>(const FieldRow<Deed, Value>& field) {
                // A flag that only names its kind leaves nothing to choose.
                if (++place == 1 && std::is_same_v<Value, bool>)
                    return;
                const bool usual = field.traits.key == KeyUse::Always ||
                                   (place == 2 && std::is_same_v<Value, int>);
                add(controlOfRow(field, deed, tell),
                    usual || deed.*field.member != Deed().*field.member);
                if (place == 1 && std::is_same_v<Value, QString> &&
                    !std::is_same_v<Deed, part::Shape>)
                    m_fields.last().control->setToolTip(tr(
                        "Characteristics and Abilities, as in “str + size” or “per + Awareness”"));
            });
        },
        m_part.deed);
    forEachCircumstance([&]<class Value>(const FieldRow<Part, Value>& field) {
        const bool used = m_part.*field.member != Part().*field.member;
        // The weapon that carries a part belongs to a sheet.
        if (used || !std::is_same_v<Value, QString>)
            add(controlOfRow(field, m_part, tell), used);
    });
    m_more = menuButton(tr("Refine"), [this](QMenu* menu) {
        for (Field& field : m_fields)
            if (!field.shown)
                menu->addAction(literal(field.control->accessibleName()), this, [this, &field] {
                    field.shown = true;
                    arrange();
                    field.control->setFocus();
                });
    });
    m_more->setParent(this);
    arrange();
}

void PartFields::add(QWidget* control, bool shown) {
    QWidget* holder =
        holding(qobject_cast<QCheckBox*>(control) ? column({control}) : captioned(control));
    holder->setParent(this);
    m_fields << Field{control, holder, shown};
}

void PartFields::arrange() {
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(px(8));
    grid->setVerticalSpacing(px(4));
    int count = 0;
    const auto place = [&](QWidget* widget, bool shown) {
        if (shown) {
            grid->addWidget(widget, count / m_columns, count % m_columns, Qt::AlignBottom);
            ++count;
        }
        widget->setVisible(shown);
    };
    for (const Field& field : std::as_const(m_fields))
        place(field.holder, field.shown);
    place(m_more, count < m_fields.size());
    for (int index = 0; index < m_columns; ++index)
        grid->setColumnStretch(index, 1);
    grid->setRowStretch(grid->rowCount(), 1);
}

QString nameOfKind(const Part& part) {
    QStringList names;
    std::visit(
        [&]<class Deed>(const Deed&) {
            forEachField(FieldsOf<Deed>(), [&](const auto& field) { names << field.name(); });
        },
        part.deed);
    return names.first();
}

} // namespace parma::ui
