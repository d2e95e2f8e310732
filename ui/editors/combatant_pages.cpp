#include "editors/editors.h"

#include "editors/sheet_fields.h"
#include "library/built_in.h"
#include "model/refusal.h"
#include "narrate/wording.h"
#include "play/roster.h"
#include "rules/printed_score.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

namespace parma::ui {
namespace {

/// Runs what needs the sheet as typed, and says why if that cannot be read.
bool withSheet(Desk& desk, const SheetFields& fields,
               const std::function<bool(const Sheet&)>& use) {
    try {
        return use(fields.sheet());
    } catch (const Refusal& refusal) {
        emit desk.complaint(refusal.reason);
        return false;
    }
}

class AddPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::AddPage)

public:
    explicit AddPage(Desk& desk);

private:
    void listCharacters();
    void take(int row);
    void forget();
    bool add();
    CombatantId absenteeAt(int row) const { return m_absent.value(row - m_firstAbsent).id; }

    Desk& m_desk;
    RowList* m_list;
    SheetFields* m_fields;
    NumberBox* m_count;
    QLabel* m_returning = wrapped(strongLabel());
    QPushButton* m_forget;
    QList<Character> m_characters;
    QList<Combatant> m_absent;
    qsizetype m_firstAbsent = 0;
    qsizetype m_firstKept = 0;
};

AddPage::AddPage(Desk& desk)
    : m_desk(desk), m_list(new RowList(tr("Start from"), RowList::Height::Tall)),
      m_fields(new SheetFields({})),
      m_count(new NumberBox(tr("How many"), 1, 1, limits::combatants)),
      m_forget(button(tr("Remove from the roster"), [this] { forget(); })) {
    m_list->setFixedWidth(px(196));
    m_list->steerFrom(m_fields->nameField());
    QPushButton* another = button(tr("Add, and stay"), [this] {
        if (add())
            start();
    });
    layOutPage(tr("Add combatants"),
               row({column({mutedLabel(tr("Start from")), Grow{m_list}, m_forget}, 2),
                    Grow{column({m_returning, Grow{m_fields}})}},
                   16),
               tr("Add"), {mutedLabel(m_count->accessibleName()), m_count, another});
    onAccept([this] { return add(); });
    startAt(m_fields->nameField());
    connect(m_list, &QListWidget::currentRowChanged, this, &AddPage::take);
    connect(m_list, &RowList::picked, this, &AddPage::submit);
    desk.session.follow(SagaPart::Combatants | SagaPart::Library, this,
                        [this] { listCharacters(); });
    listCharacters();
}

void AddPage::listCharacters() {
    m_characters = {
        {Sheet{.name = tr("Grog")}},
        {Sheet{.name = tr("Magus"), .kind = Kind::Magus, .parma = 3, .confidence = 3}},
        {Sheet{.name = tr("Creature"), .kind = Kind::Creature, .side = Side::Foe, .might = 20}}};
    QStringList sources(m_characters.size(), tr("blank"));
    m_firstAbsent = m_characters.size();
    m_absent = absenteesToOffer(m_desk.saga());
    for (const Combatant& each : std::as_const(m_absent))
        m_characters << characterOf(each);
    sources << QStringList(m_absent.size(), tr("has left"));
    m_firstKept = m_characters.size();
    const QList<Character>& roster = m_desk.saga().library.roster;
    m_characters << roster << characterTemplates();
    sources << QStringList(roster.size(), tr("roster"))
            << QStringList(characterTemplates().size(), tr("template"));
    QList<Row> rows;
    for (qsizetype index = 0; index < m_characters.size(); ++index) {
        const Sheet& sheet = m_characters[index].sheet;
        rows << Row{.title = sheet.name,
                    .detail = kindName(sheet.kind),
                    .trailing = sources[index],
                    .accent = sheet.side == Side::Foe ? theme().harm : theme().parma};
    }
    m_list->setRows(rows);
}

void AddPage::take(int row) {
    m_fields->setSheet(m_characters.value(row).sheet);
    m_fields->nameField()->selectAll();
    const bool returns = absenteeAt(row) != CombatantId::None;
    m_returning->setText(phrase(tr("%1 comes back as he left, with his wounds, Parma and vis."),
                                m_characters.value(row).sheet.name));
    m_returning->setVisible(returns);
    m_fields->setEnabled(!returns);
    m_count->setEnabled(!returns);
    m_forget->setVisible(row >= m_firstKept &&
                         row < m_firstKept + m_desk.saga().library.roster.size());
}

void AddPage::forget() {
    m_desk.perform(Forget{.characters = {m_characters.value(m_list->currentRow()).sheet.name}});
    take(m_list->currentRow());
}

bool AddPage::add() {
    if (const CombatantId who = absenteeAt(m_list->currentRow()); who != CombatantId::None) {
        if (!m_desk.perform(Rejoin{{who}}))
            return false;
        m_desk.selection.choose(who);
        return true;
    }
    return withSheet(m_desk, *m_fields, [this](const Sheet& sheet) {
        if (sheet.name.isEmpty())
            throw Refusal{tr("A combatant needs a name.")};
        const Character start = m_characters.value(m_list->currentRow());
        const Join join = copiesOf(m_desk.saga(),
                                   {withScoresMoved(start.sheet, sheet),
                                    sheet.parma == start.sheet.parma ? start.layout : QList<int>()},
                                   m_count->value());
        if (!m_desk.perform(join))
            return false;
        m_desk.selection.choose(join.combatants.first().id);
        return true;
    });
}

} // namespace

Form* addCombatantPage(Desk& desk) {
    return new AddPage(desk);
}

Form* combatantPage(Desk& desk, const Combatant& combatant) {
    auto* page = new Form;
    auto* fields = new SheetFields(combatant.sheet);
    page->layOutPage(combatant.name(), column({fields}), tr("Save"));
    page->startAt(fields->nameField());
    page->onAccept([&desk, fields, id = combatant.id] {
        return withSheet(desk, *fields, [&](Sheet sheet) {
            // The spell list stays in reach while this page is open.
            const Sheet& present = desk.fight()[id].sheet;
            sheet.spells = present.spells;
            sheet.powers = present.powers;
            sheet.items = present.items;
            sheet.weapons = present.weapons;
            return desk.perform(EditSheet{id, withScoresMoved(present, sheet)});
        });
    });
    return page;
}

} // namespace parma::ui
