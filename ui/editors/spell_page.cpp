#include "editors/editors.h"

#include "library/search.h"
#include "model/refusal.h"
#include "play/preview.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

#include <QRegularExpression>

namespace parma::ui {
namespace {

std::optional<int> optionalNumber(const QLineEdit* field) {
    const auto number = parseNumber(field->text());
    if (!field->text().trimmed().isEmpty() && (!number || std::abs(*number) > limits::number))
        throw Refusal{phrase(tr("%1: type a whole number up to %2, or leave it empty."),
                             field->accessibleName(), limits::number)};
    return number;
}

QList<Art> requisitesIn(const QString& text) {
    static const QRegularExpression separators(R"([\s,;()]+)");
    QList<Art> arts;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        const auto art = parseArt(word);
        if (!art)
            throw Refusal{
                phrase(tr("Requisites: “%1” is not an Art. Write them as in “Re, Te”."), word)};
        arts << *art;
    }
    return arts;
}

class SpellPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::SpellPage)

public:
    SpellPage(Desk& desk, const SpellAction& action, bool known);

private:
    QLayout* libraryColumn();
    QLayout* fields();
    void search();
    void setSpell(const Spell& spell);
    Spell spell() const;
    Delivery delivery() const { return static_cast<Delivery>(m_source->currentIndex() + 1); }
    void showRelevant();
    bool save();

    Desk& m_desk;
    SpellAction m_original;
    bool m_known;
    QList<Spell> m_found;
    QLineEdit* m_search = textField(tr("Search the library"), {}, tr("Name, Arts or level"));
    RowList* m_list = new RowList(tr("Library"), RowList::Height::Tall);
    QPushButton* m_forget = button(tr("Remove from the library"), [this] {
        m_desk.perform(Forget{.spells = {libraryKey(m_found.value(m_list->currentRow()))}});
        search();
    });
    QLineEdit* m_name = textField(tr("Name"));
    QComboBox* m_source = choiceBox(tr("Used as"), {tr("Spell"), tr("Power"), tr("Item")});
    QComboBox* m_technique = artBox(tr("Technique"), Art::Cr, Art::Cr, Art::Re);
    QComboBox* m_form = artBox(tr("Form"), Art::Ig, Art::An, Art::Vi);
    NumberBox* m_level = new NumberBox(tr("Level"), 0, 0);
    QLineEdit* m_requisites = textField(tr("Requisites"), {}, tr("Re, Te"));
    QLineEdit* m_damage = textField(tr("Damage"), {}, tr("none"));
    QLineEdit* m_score = textField(tr("Printed score"), {}, tr("from Arts"));
    NumberBox* m_cost = new NumberBox(tr("Might points"), 0, 0);
    NumberBox* m_penetration =
        new NumberBox(tr("Penetration"), 0, -limits::penetration, limits::penetration);
    QComboBox* m_kind =
        choiceBox(tr("House rule"), {tr("None"), tr("Perdo Vim breaker"), tr("Rego Vim shell"),
                                     tr("Rego Vim ward"), tr("Creo Vim envelope")});
    NumberBox* m_shell = new NumberBox(tr("Shell’s level"), 10, 1);
    QComboBox* m_place = choiceBox(tr("Placed"), {tr("Outside"), tr("Inside")});
    NumberBox* m_base = new NumberBox(tr("Base level"), 0, 0);
    QCheckBox* m_boundary = checkBox(tr("Target Boundary: it can fell an Aegis"));
    QCheckBox* m_indirect = checkBox(tr("Indirect: it meets no defence"));
    QCheckBox* m_keep = checkBox(tr("Keep in the saga’s library"));
    EffectFields m_effect{tr("Leaves an effect"), {}};
};

SpellPage::SpellPage(Desk& desk, const SpellAction& action, bool known)
    : m_desk(desk), m_original(action), m_known(known) {
    const QString caster = desk.fight()[action.by].name();
    m_technique->addItem(tr("None"));
    m_base->setSpecialValueText(tr("same"));
    m_base->setToolTip(tr("Its level at Personal range, which sets its limits and its bonus"));
    m_source->setCurrentIndex(std::max(0, static_cast<int>(action.delivery) - 1));
    layOutPage(phrase(known ? tr("%1’s spell") : tr("A spell for %1"), caster),
               row({libraryColumn(), Grow{fields()}}, 16), known ? tr("Save") : tr("Learn"),
               {m_keep});
    onAccept([this] { return save(); });
    startAt(action.spell == Spell{} ? m_search : m_name);
    search();
    setSpell(action.spell == Spell{} ? Spell{.arts = {Art::Cr, Art::Ig}, .level = 10}
                                     : action.spell);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        search();
        if (!m_found.isEmpty())
            setSpell(m_found.first());
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_forget->setVisible(m_desk.saga().library.spells.contains(m_found.value(row)));
        if (row >= 0 && row < m_found.size())
            setSpell(m_found[row]);
    });
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { setSpell(m_found.value(index.row())); });
    connect(m_list, &RowList::picked, this, &SpellPage::submit);
    connect(m_source, &QComboBox::currentIndexChanged, this, &SpellPage::showRelevant);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &SpellPage::showRelevant);
    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        const std::array techniques{Art::Pe, Art::Re, Art::Re, Art::Cr};
        if (kind == 0)
            return;
        m_technique->setCurrentIndex(static_cast<int>(techniques[kind - 1]));
        m_form->setCurrentIndex(m_form->count() - 1);
    });
}

QLayout* SpellPage::libraryColumn() {
    m_list->steerFrom(m_search);
    QWidget* holder = holding(column({captioned(m_search), Grow{m_list}, m_forget}));
    holder->setFixedWidth(px(250));
    return column({holder});
}

QLayout* SpellPage::fields() {
    const auto part = [](QWidget* control) { return Grow{holding(captioned(control))}; };
    m_kind->setMinimumContentsLength(13);
    return column(
        {row({Grow{captioned(m_name)}, captioned(m_source)}, 8),
         captionedGrid({m_technique, m_form, m_level}, 3),
         row({part(m_requisites), part(m_damage), part(m_score), part(m_cost), part(m_penetration)},
             8),
         row({captioned(m_kind), part(m_shell), part(m_place), part(m_base), Stretch{}}, 8),
         m_boundary, m_indirect, m_effect.layout(), Stretch{}},
        10);
}

void SpellPage::search() {
    constexpr int mostListed = 400;
    m_found = searchSpells(m_search->text(), m_desk.saga().library.spells, mostListed);
    if (const auto quick = parseQuickSpell(m_search->text()))
        m_found.prepend(*quick);
    QList<Row> rows;
    for (const Spell& found : std::as_const(m_found))
        rows << Row{.title = label(found),
                    .detail = summary(found),
                    .trailing = found.level == 0 ? tr("General") : QString()};
    const QSignalBlocker quiet(m_list);
    m_list->setRows(rows);
    m_list->setCurrentRow(0);
    m_forget->setVisible(!m_found.isEmpty() &&
                         m_desk.saga().library.spells.contains(m_found.first()));
}

void SpellPage::setSpell(const Spell& spell) {
    QStringList requisites;
    for (const Art art : spell.requisites)
        requisites << abbreviation(art);
    m_name->setText(spell.name);
    m_name->setCursorPosition(0);
    m_technique->setCurrentIndex(spell.arts.technique ? static_cast<int>(*spell.arts.technique)
                                                      : m_technique->count() - 1);
    m_form->setCurrentIndex(m_form->findData(static_cast<int>(spell.arts.form)));
    m_level->setValue(spell.level);
    m_requisites->setText(requisites.join(", "));
    m_damage->setText(spell.damage ? signedText(*spell.damage) : QString());
    m_score->setText(spell.score ? signedText(*spell.score) : QString());
    m_cost->setValue(spell.cost);
    m_penetration->setValue(spell.penetration);
    m_kind->setCurrentIndex(static_cast<int>(spell.kind));
    m_shell->setValue(spell.shell > 0 ? spell.shell : m_shell->value());
    m_place->setCurrentIndex(static_cast<int>(spell.place));
    m_base->setValue(spell.baseLevel);
    m_boundary->setChecked(spell.boundary);
    m_indirect->setChecked(spell.indirect);
    m_effect.setEffect(spell.effect.value_or(Effect{}));
    showRelevant();
}

void SpellPage::showRelevant() {
    const auto kind = chosen<SpellKind>(m_kind);
    m_score->parentWidget()->setVisible(delivery() == Delivery::Cast);
    m_requisites->parentWidget()->setVisible(delivery() == Delivery::Cast);
    m_cost->parentWidget()->setVisible(delivery() == Delivery::Power);
    m_penetration->parentWidget()->setVisible(delivery() == Delivery::Item);
    m_shell->parentWidget()->setVisible(kind == SpellKind::Shell);
    m_place->parentWidget()->setVisible(kind == SpellKind::Shell);
    m_base->parentWidget()->setVisible(kind == SpellKind::Shell || kind == SpellKind::Ward);
    m_boundary->setVisible(kind == SpellKind::Breaker);
}

Spell SpellPage::spell() const {
    const auto kind = chosen<SpellKind>(m_kind);
    Spell spell{.name = m_name->text().trimmed(),
                .arts = {m_technique->currentData().isValid() ? std::optional(artOf(m_technique))
                                                              : std::nullopt,
                         artOf(m_form)},
                .level = m_level->value(),
                .requisites = requisitesIn(m_requisites->text()),
                .score = optionalNumber(m_score),
                .damage = optionalNumber(m_damage),
                .indirect = m_indirect->isChecked(),
                .kind = kind,
                .boundary = m_boundary->isChecked(),
                .shell = kind == SpellKind::Shell ? m_shell->value() : 0,
                .place = chosen<Placement>(m_place),
                .baseLevel = m_base->value(),
                .cost = m_cost->value(),
                .penetration = m_penetration->value()};
    if (const Effect effect = m_effect.effect(); !effect.name.isEmpty())
        spell.effect = effect;
    if (delivery() == Delivery::Cast && !spell.arts.technique)
        throw Refusal{
            tr("A spell needs a Technique. Only a power or an item may have a Form alone.")};
    if (delivery() != Delivery::Power && spell.level == 0) {
        m_level->setFocus();
        throw Refusal{tr("A General spell needs its level.")};
    }
    return spell;
}

bool SpellPage::save() {
    try {
        const Spell edited = spell();
        Sheet sheet = m_desk.fight()[m_original.by].sheet;
        QList<Spell>& old = spellsFor(sheet, m_original.delivery);
        QList<Spell>& list = spellsFor(sheet, delivery());
        const qsizetype place = m_known ? old.indexOf(m_original.spell) : -1;
        if (place >= 0)
            old.removeAt(place);
        list.insert(place >= 0 && &old == &list ? place : list.size(), edited);
        return m_desk.perform(EditSheet{m_original.by, sheet}) &&
               (!m_keep->isChecked() || m_desk.perform(Keep{{.spells = {edited}}}));
    } catch (const Refusal& refusal) {
        emit m_desk.complaint(refusal.reason);
        return false;
    }
}

} // namespace

Form* spellPage(Desk& desk, const SpellAction& action) {
    return new SpellPage(desk, action, actionsOf(desk.fight()[action.by]).contains(action));
}

Form* newSpellPage(Desk& desk, const Combatant& caster) {
    const std::array deliveries{Delivery::Item, Delivery::Cast, Delivery::Power};
    return new SpellPage(
        desk, {.delivery = deliveries[static_cast<size_t>(caster.sheet.kind)], .by = caster.id},
        false);
}

} // namespace parma::ui
