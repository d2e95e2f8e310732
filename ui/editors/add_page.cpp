#include "editors/editors.h"

#include "editors/sheet_fields.h"
#include "model/refusal.h"
#include "narrate/wording.h"
#include "play/roster.h"
#include "rules/printed_score.h"
#include "scenario/built_in.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"
#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace parma::ui {
namespace {

/// "4 wolf hidden", "6 archer foe group".
struct Wanted {
    QString name;
    int count = 0; ///< 0 if none was typed
    bool hidden = false;
    bool grouped = false;
    std::optional<Side> side;
};

Wanted parseWanted(const QString& query) {
    QStringList words = query.simplified().split(' ');
    Wanted wanted;
    if (words.first().toInt() > 0)
        wanted.count = words.takeFirst().toInt();
    for (; words.size() > 1; words.removeLast()) {
        const QString last = words.last().toLower();
        if (last == tr("hidden"))
            wanted.hidden = true;
        else if (last == tr("group"))
            wanted.grouped = true;
        else if (last == tr("foe") || last == tr("party"))
            wanted.side = last == tr("foe") ? Side::Foe : Side::Party;
        else
            break;
    }
    wanted.name = words.join(' ');
    return wanted;
}

/// One field finds a character, or names a blank one.
class AddPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::AddPage)

public:
    AddPage(Desk& desk, const QString& query);

private:
    enum class Source { Blank, Absent, Roster, Template, Bestiary };
    struct Choice {
        Character character;
        Source source = Source::Blank;
        CombatantId absentee = CombatantId::None;
    };

    QList<Choice> choices() const;
    void search();
    void take(int row);
    bool add();
    Choice current() const { return m_found.value(m_list->currentRow()); }

    Desk& m_desk;
    QLineEdit* m_search = textField(tr("A name, or a search"), {}, tr("“Wat”, “4 wolf hidden”"));
    RowList* m_list = new RowList(tr("Start from"), RowList::Height::Tall);
    SheetFields* m_fields = new SheetFields({});
    NumberBox* m_count = new NumberBox(tr("How many"), 1, 1, limits::combatants);
    QCheckBox* m_hidden = checkBox(tr("Hidden"));
    QLabel* m_brings = wrapped(mutedLabel());
    QPushButton* m_forget = button(tr("Remove from the roster"), [this] {
        m_desk.perform(Forget{.characters = {current().character.sheet.name}});
    });
    QList<Choice> m_found;
    std::optional<Kind> m_blank; ///< that she has picked, and is now naming
};

AddPage::AddPage(Desk& desk, const QString& query) : m_desk(desk) {
    m_list->steerFrom(m_search);
    m_search->setText(query);
    m_hidden->setToolTip(tr("From the players, until you reveal them"));
    QPushButton* another = button(tr("Add, and stay"), [this] {
        if (!add())
            return;
        m_search->selectAll();
        start();
    });
    QWidget* left = holding(column({captioned(m_search), Grow{m_list}, m_forget}, 4));
    left->setFixedWidth(px(216));
    layOutPage(tr("Add combatants"),
               row({left, Grow{column({m_fields, m_brings, Stretch{}}, 12)}}, 16), tr("Add"),
               {mutedLabel(m_count->accessibleName()), m_count, m_hidden, another});
    onAccept([this] { return add(); });
    startAt(m_search);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        const Wanted wanted = parseWanted(text);
        if (wanted.count > 0)
            m_count->setValue(wanted.count);
        if (wanted.hidden)
            m_hidden->setChecked(true);
        search();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_blank = current().source == Source::Blank ? std::optional(current().character.sheet.kind)
                                                    : std::nullopt;
        take(row);
    });
    connect(m_list, &QListWidget::clicked, this,
            [this] { m_fields->nameField()->setFocus(Qt::TabFocusReason); });
    connect(m_list, &RowList::picked, this, &AddPage::submit);
    desk.session.follow(SagaPart::Combatants | SagaPart::Library, this, [this] { search(); });
    search();
}

QList<AddPage::Choice> AddPage::choices() const {
    QList<Choice> all{
        {{Sheet{.name = tr("Grog")}}},
        {{Sheet{.name = tr("Magus"), .kind = Kind::Magus, .parma = 3, .confidence = 3}}},
        {{Sheet{.name = tr("Creature"), .kind = Kind::Creature, .side = Side::Foe, .might = 20}}}};
    for (const Combatant& each : absenteesToOffer(m_desk.saga()))
        all << Choice{characterOf(each), Source::Absent, each.id};
    for (const auto& [characters, source] :
         {std::pair{m_desk.saga().library.roster, Source::Roster},
          {characterTemplates(), Source::Template},
          {bestiary(), Source::Bestiary}})
        for (const Character& character : characters)
            all << Choice{character, source};
    return all;
}

void AddPage::search() {
    const Wanted wanted = parseWanted(m_search->text());
    QString name = wanted.name;
    m_found = choices();
    const auto isListed = [&](const QString& text) {
        return std::ranges::any_of(m_found, [&](const Choice& each) {
            return each.character.sheet.name.contains(text, Qt::CaseInsensitive);
        });
    };
    for (const auto& [plural, singular] : {std::pair{u"s", ""},
                                           {u"es", ""},
                                           {u"ves", "f"},
                                           {u"ies", "y"},
                                           {u"men", "man"},
                                           {u"gi", "gus"}})
        if (const QString one = name.left(name.size() - QStringView(plural).size()) + singular;
            wanted.count > 1 && name.endsWith(plural, Qt::CaseInsensitive) && !isListed(name) &&
            isListed(one))
            name = one;
    m_found.removeIf([&](const Choice& each) {
        const Sheet& sheet = each.character.sheet;
        const bool isGrog =
            sheet.kind == Kind::Mundane && sheet.side == Side::Party && sheet.confidence == 0;
        return each.source != Source::Blank && !sheet.name.contains(name, Qt::CaseInsensitive) &&
               !(isGrog && name.compare(tr("Grog"), Qt::CaseInsensitive) == 0);
    });
    // "Wat" is a new grog and no water spirit, but "3 wat" and "magical wo" are searches.
    const bool searches = wanted.count > 1 || name.contains(' ');
    const QRegularExpression word(
        R"((^|\W))" + QRegularExpression::escape(name) + (searches ? "" : R"(($|\W))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto rank = [&](const Choice& each) {
        const QString& own = each.character.sheet.name;
        if (each.source == Source::Blank)
            return own.compare(name, Qt::CaseInsensitive) == 0 ? 0 : 3;
        if (own.section(" (", 0, 0).compare(name, Qt::CaseInsensitive) == 0)
            return 1;
        return own.contains(word) ? 2 : 4;
    };
    if (!name.isEmpty())
        std::ranges::stable_sort(m_found, {}, rank);

    const std::array sources{tr("blank"), tr("has left"), tr("roster"), tr("template"),
                             tr("bestiary")};
    QList<Row> rows;
    int picked = 0;
    for (Choice& each : m_found) {
        Sheet& sheet = each.character.sheet;
        const bool blank = each.source == Source::Blank;
        sheet.side = wanted.side.value_or(sheet.side);
        if (blank && sheet.kind == m_blank)
            picked = static_cast<int>(rows.size());
        rows << Row{.title = sheet.name,
                    .detail = sheet.might > 0 && !blank ? phrase(tr("Might %1"), sheet.might)
                                                        : kindName(sheet.kind),
                    .trailing = sources[static_cast<size_t>(each.source)],
                    .accent = sheet.side == Side::Foe ? theme().muted : theme().parma};
        if (blank && !name.isEmpty() && rank(each) > 0)
            sheet.name = name;
    }
    const QSignalBlocker quiet(m_list);
    m_list->setRows(rows);
    m_list->setCurrentRow(picked);
    take(picked);
}

void AddPage::take(int row) {
    const Choice choice = m_found.value(row);
    const Sheet& sheet = choice.character.sheet;
    const bool returns = choice.source == Source::Absent;
    m_fields->setSheet(sheet);
    QStringList things;
    for (const Weapon& weapon : sheet.weapons)
        things << weapon.name;
    for (const Spell& spell : sheet.powers + sheet.items + sheet.spells)
        things << label(spell);
    m_brings->setText(
        returns ? phrase(tr("%1 comes back with the same wounds, Parma and vis."), sheet.name)
                : phrase(tr("Comes with: %1"), things.join(" · ")));
    m_brings->setVisible(returns || !things.isEmpty());
    for (QWidget* control : std::initializer_list<QWidget*>{m_fields, m_count, m_hidden})
        control->setEnabled(!returns);
    m_forget->setVisible(choice.source == Source::Roster);
}

bool AddPage::add() {
    const Choice choice = current();
    if (choice.source == Source::Absent) {
        if (!m_desk.perform(Rejoin{{choice.absentee}}))
            return false;
        m_desk.selection.choose(choice.absentee);
        return true;
    }
    return m_desk.attempt([&] {
        const Sheet sheet = m_fields->sheet();
        if (sheet.name.isEmpty())
            throw Refusal{tr("A combatant needs a name.")};
        Character character = choice.character;
        if (sheet.parma != character.sheet.parma)
            character.layout.clear();
        character.sheet = withScoresMoved(character.sheet, sheet);
        Join join = copiesOf(m_desk.saga(), character, m_count->value());
        for (Combatant& each : join.combatants)
            each.status.hidden = m_hidden->isChecked();
        if (parseWanted(m_search->text()).grouped && join.combatants.size() > 1) {
            Fight joined = m_desk.fight();
            joined.combatants << join.combatants;
            join.groups << proposedGroup(joined, idsWhere({.combatants = join.combatants},
                                                          [](const Combatant&) { return true; }));
        }
        if (!m_desk.perform(join))
            return false;
        // By name, since a correction gives him another id.
        if (const Combatant* added = m_desk.fight().find(join.combatants.first().name()))
            m_desk.selection.choose(added->id);
        return true;
    });
}

} // namespace

Form* addCombatantPage(Desk& desk, const QString& query) {
    return new AddPage(desk, query);
}

} // namespace parma::ui
