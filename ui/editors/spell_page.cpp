#include "editors/editors.h"

#include "editors/spell_fields.h"
#include "library/search.h"
#include "rules/repertoire.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

namespace parma::ui {
namespace {

class SpellPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::SpellPage)

public:
    SpellPage(Desk& desk, const SpellAction& action, bool known);

private:
    QLayout* libraryColumn();

    void search();
    bool hasShells() const { return m_desk.resistance().allows(SpellKind::Shell); }

    /// Throws a Refusal if a field cannot be read.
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
    QCheckBox* m_keep = checkBox(tr("Keep in the saga’s library"));
    SpellFields* m_fields =
        new SpellFields(m_desk.fight()[m_original.by].sheet, m_original.delivery, hasShells());
};

SpellPage::SpellPage(Desk& desk, const SpellAction& action, bool known)
    : m_desk(desk), m_original(action), m_known(known) {
    const QString caster = desk.fight()[action.by].name();

    layOutPage(phrase(known ? tr("%1’s spell") : tr("A spell for %1"), caster),
               row({libraryColumn(), Grow{m_fields}}, 16), known ? tr("Save") : tr("Learn"),
               {m_keep});
    onAccept([this] { return m_desk.attempt([this] { return save(); }); });
    startAt(action.spell == Spell{} ? m_search : m_fields->nameField());
    search();
    m_fields->setSpell(action.spell == Spell{} ? Spell{.arts = {Art::Cr, Art::Ig}, .level = 10}
                                               : action.spell);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        search();
        if (!m_found.isEmpty())
            m_fields->setSpell(m_found.first());
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_forget->setVisible(m_desk.saga().library.spells.contains(m_found.value(row)));
        if (row >= 0 && row < m_found.size())
            m_fields->setSpell(m_found[row]);
    });
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { m_fields->setSpell(m_found.value(index.row())); });
    connect(m_list, &RowList::picked, this, &SpellPage::submit);
}

QLayout* SpellPage::libraryColumn() {
    m_list->steerFrom(m_search);
    QWidget* holder = holding(column({captioned(m_search), Grow{m_list}, m_forget}));
    holder->setFixedWidth(px(220));
    return column({holder});
}

void SpellPage::search() {
    constexpr int mostListed = 400;
    m_found = searchSpells(m_search->text(), m_desk.saga().library.spells, mostListed);
    if (const auto quick = parseQuickSpell(m_search->text()))
        m_found.prepend(*quick);
    if (!hasShells())
        m_found.removeIf([](const Spell& spell) { return spell.kind != SpellKind::Plain; });
    QList<Row> rows;
    for (const Spell& found : std::as_const(m_found))
        rows << Row{.title = label(found),
                    .detail = summary(found),
                    .trailing = found.level == 0 ? tr("General") : QString(),
                    .description = found.description};
    const QSignalBlocker quiet(m_list);
    m_list->setRows(rows);
    m_list->setCurrentRow(0);
    m_forget->setVisible(!m_found.isEmpty() &&
                         m_desk.saga().library.spells.contains(m_found.first()));
}

bool SpellPage::save() {
    const Spell edited = m_fields->spell();
    Sheet sheet = m_desk.fight()[m_original.by].sheet;
    QList<Spell>& old = spellsFor(sheet, m_original.delivery);
    QList<Spell>& list = spellsFor(sheet, m_fields->delivery());
    const qsizetype place = m_known ? old.indexOf(m_original.spell) : -1;
    if (place >= 0)
        old.removeAt(place);
    list.insert(place >= 0 && &old == &list ? place : list.size(), edited);
    return m_desk.perform(EditSheet{m_original.by, sheet}) &&
           (!m_keep->isChecked() || m_desk.perform(Keep{{.spells = {edited}}}));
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
