#include "importing/import_page.h"

#include "import/csv_columns.h"
#include "import/import.h"
#include "import/update.h"
#include "importing/arrivals_table.h"
#include "importing/marked_text.h"
#include "narrate/wording.h"
#include "play/past.h"
#include "play/roster.h"
#include "scenario/built_in.h"
#include "scenario/input_error.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

#include <QPlainTextEdit>

#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

namespace parma::ui {
namespace {

/// A longer text would make the editor slow, and is better mended where it came from.
constexpr int longestMended = 300'000;

QString spellsText(const QList<Spell>& spells) {
    constexpr int mostListed = 500;
    QStringList lines;
    for (const Spell& spell : spells.mid(0, mostListed))
        lines << spellLine(spell);
    if (spells.size() > mostListed)
        lines << phrase(tr("…and %1 more"), spells.size() - mostListed);
    return lines.join('\n');
}

/// Each line hangs, so that one which wraps is still seen as one.
void appendLine(QTextCursor& cursor, const QString& text, const QColor& ink, bool bold = false) {
    if (!cursor.atStart())
        cursor.insertBlock();
    QTextBlockFormat hanging;
    hanging.setLeftMargin(px(12));
    hanging.setTextIndent(-px(12));
    cursor.setBlockFormat(hanging);
    QTextCharFormat format;
    format.setForeground(ink);
    format.setFontWeight(bold ? QFont::Bold : QFont::Normal);
    cursor.insertText(text, format);
}

void appendUpdate(QTextCursor& cursor, const UpdatePreview& preview) {
    appendLine(cursor, tr("What the update changes"), theme().parma, true);
    appendLine(cursor,
               (preview.changes.isEmpty() ? tr("Nothing.") : preview.changes.join('\n')) + '\n',
               theme().text);
    if (!preview.kept.isEmpty()) {
        appendLine(cursor, tr("Kept as you have it"), theme().parma, true);
        appendLine(cursor, preview.kept.join('\n') + '\n', theme().text);
    }
}

QString destinations(const Arrivals& arrivals) {
    constexpr int mostNamed = 4;
    QStringList foes;
    QStringList party;
    for (int index = 0; index < arrivals.size(); ++index)
        if (arrivals.has(index, Arrivals::Tick::Fight))
            (arrivals.has(index, Arrivals::Tick::Foe) ? foes : party) << arrivals.name(index);
    const auto named = [](const QStringList& names) {
        return names.size() > mostNamed ? QString::number(names.size()) : listText(names);
    };
    QStringList parts;
    if (!foes.isEmpty())
        parts << phrase(tr("Foes: %1."), named(foes));
    if (!party.isEmpty())
        parts << phrase(tr("Party: %1."), named(party));
    if (parts.isEmpty())
        parts << tr("Nobody is ticked for the fight.");
    parts << phrase(tr("To the roster: %1."), arrivals.count(Arrivals::Tick::Roster));
    return sentences(parts);
}

} // namespace

ImportPage::ImportPage(Desk& desk, const QString& text, const QString& source)
    : m_desk(desk), m_text(text), m_editor(new MarkedText), m_reading(new QTextEdit),
      m_search(
          textField(tr("Find a character"), {}, tr("Type a name; Enter ticks it for the fight"))),
      m_table(new ArrivalsTable(m_arrivals, m_search)),
      m_choosing(holding(
          column({mutedLabel(tr("Who goes where")), column({m_search, Grow{m_table}}, 4)}, 1))),
      m_warnings(new RowList(tr("Missing, unread or doubtful"), RowList::Height::Short)),
      m_status(wrapped(strongLabel())), m_columnRow(column({})), m_levelRows(column({})),
      m_update(checkBox(tr("Update, keeping wounds and your edits"), true)),
      m_allCaption(mutedLabel(tr("All:"))) {
    m_reading->setAccessibleName(tr("What was read"));
    m_reading->setFont(m_editor->font());
    m_reading->setMinimumSize(m_editor->minimumSize());
    m_reading->setSizePolicy(m_editor->sizePolicy());
    m_reading->setTabChangesFocus(true);
    m_reading->setReadOnly(true);
    m_reading->setUndoRedoEnabled(false);
    QWidget* editing = holding(column({m_editor->legend(), Grow{m_editor}}, 1));
    layOutPage(
        phrase(tr("Import: %1"), source),
        column(
            {m_status, m_columnRow,
             Grow{row({Grow{m_choosing, 7}, Grow{editing, 7}, Grow{captioned(m_reading), 6}}, 12)},
             m_levelRows, m_warnings}),
        tr("Import"), ticksForAll() << m_update);
    if (text.size() <= longestMended && !QStringView(text).trimmed().startsWith('{'))
        m_editor->setPlainText(text);
    else
        editing->hide();
    onAccept([this] { return accept(); });

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportPage::read);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_text = m_editor->toPlainText();
        m_typingPause.start();
    });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (const int owner = ownerOf(m_editor->cursorLine());
            owner >= 0 && m_editor->hasFocus() && !m_typingPause.isActive())
            m_table->pick(owner);
    });
    connect(m_warnings, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { goToWarning(index.row()); });
    connect(m_warnings, &RowList::picked, this, &ImportPage::goToWarning);
    connect(&m_arrivals, &Arrivals::changed, this, &ImportPage::showArrivals);
    connect(m_update, &QCheckBox::toggled, this, &ImportPage::followArrivals);
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int row, int /*column*/, int before) {
                if (row != before)
                    showPicked();
            });

    read();
    if (m_arrivals.size() > 1)
        startAt(m_arrivals.size() > Arrivals::few ? static_cast<QWidget*>(m_search) : m_table);
    else if (!m_imported.warnings.isEmpty())
        QTimer::singleShot(0, this,
                           [this] { m_editor->showInMiddle(m_imported.warnings.value(0).line); });
}

QList<Piece> ImportPage::ticksForAll() {
    const QStringList names{tr("To the fight"), tr("Foes"), tr("Hidden"), tr("To the roster")};
    QList<Piece> pieces{m_allCaption};
    for (const Arrivals::Tick tick : Arrivals::allTicks) {
        QCheckBox* box = checkBox(names[m_ticks.size()]);
        connect(box, &QCheckBox::clicked, this,
                [this, tick](bool on) { m_arrivals.setAll(tick, on); });
        m_ticks << box;
        pieces << box;
    }
    return pieces;
}

void ImportPage::read() {
    m_typingPause.stop();
    m_error.clear();
    try {
        m_imported = importText(m_text, m_columns);
    } catch (const InputError& error) {
        m_imported = {};
        m_error = error.message(tr("Nothing was read"));
    }
    if (m_imported.table && !m_imported.table->ambiguity.isEmpty())
        m_error = phrase(tr("Say what each column holds: %1"), m_imported.table->ambiguity);
    if (const QString edition = editionWarning(m_imported, m_desk.saga().settings);
        !edition.isEmpty())
        m_imported.warn(0, edition);

    m_choosing->setVisible(m_imported.characters.size() > 1);
    m_search->setVisible(m_imported.characters.size() > Arrivals::few);
    followArrivals();
    showWarnings();
    if (m_table->currentRow() < 0)
        m_table->pick(0);
    showReading();
    if (m_columns.isEmpty())
        replaceContents(m_columnRow, m_imported.table ? columnChoices() : nullptr);
    replaceContents(m_levelRows, generalLevels());
    m_editor->mark(m_imported);
}

void ImportPage::followArrivals() {
    const Fight& fight = m_desk.fight();
    const bool midFight = !fight.clock.prepared && (!fight.turns.order.isEmpty() ||
                                                    fightIsUnderWay(m_desk.session.history()));
    m_arrivals.follow(m_imported, m_update->isChecked() ? &m_desk.fight() : nullptr, midFight);
}

void ImportPage::showArrivals() {
    using Tick = Arrivals::Tick;
    const int everyone = m_arrivals.size();
    int fighters = 0;
    bool known = false;
    bool canHide = false;
    for (int index = 0; index < everyone; ++index) {
        known = known || sheetToUpdate(index);
        if (!m_arrivals.has(index, Tick::Fight))
            continue;
        ++fighters;
        canHide = canHide || m_arrivals.canSet(index, Tick::Hidden);
    }
    m_update->setVisible(known);
    m_allCaption->setVisible(everyone > 1);
    for (const Tick tick : Arrivals::allTicks) {
        QCheckBox* box = m_ticks[static_cast<int>(tick)];
        const int count = m_arrivals.count(tick);
        box->setVisible(everyone > 0);
        box->setChecked(count > 0 && count == (tick == Tick::Hidden ? fighters : everyone));
        box->setEnabled(tick != Tick::Hidden || canHide);
    }

    QStringList read;
    if (everyone > 0)
        read << (everyone == 1 ? m_arrivals.name(0) : phrase(tr("%1 characters"), everyone));
    if (!m_imported.spells.isEmpty() || everyone == 0)
        read << phrase(tr("spells for the library: %1"), m_imported.spells.size());
    QString status = phrase(tr("Read: %1"), listText(read));
    if (everyone > 1)
        status += ". " + destinations(m_arrivals);

    m_status->setText(m_error.isEmpty() ? status : m_error);
    setColour(m_status, m_error.isEmpty() ? theme().text : theme().warning);
    showReading();
}

const Sheet* ImportPage::sheetToUpdate(int index) const {
    const QString& name = m_arrivals.name(index);
    if (const Combatant* known = m_desk.fight().find(name);
        known && m_arrivals.has(index, Arrivals::Tick::Fight))
        return &known->sheet;
    const Character* kept = findInRoster(m_desk.saga().library, name);
    return kept && m_arrivals.has(index, Arrivals::Tick::Roster) ? &kept->sheet : nullptr;
}

int ImportPage::ownerOf(int line) const {
    // From the last, since a familiar's lines may lie within his master's.
    for (qsizetype index = m_imported.origins.size() - 1; index >= 0 && line > 0; --index)
        if (const Origin& origin = m_imported.origins[index];
            origin.firstLine <= line && line <= origin.lastLine)
            return static_cast<int>(index);
    return -1;
}

void ImportPage::showWarnings() {
    QList<Row> rows;
    QList<int> flags(m_arrivals.size());
    for (const Warning& warning : std::as_const(m_imported.warnings)) {
        rows << Row{.title = summary(warning),
                    .accent = warning.line > 0 ? theme().warning : theme().parma};
        if (const int owner = ownerOf(warning.line); owner >= 0 && flags.size() > 1) {
            ++flags[owner];
            rows.last().trailing = m_arrivals.name(owner);
        }
    }
    m_table->setFlags(flags);
    m_warnings->setRows(rows);
    m_warnings->setFixedHeight(px(25) * std::min(4, static_cast<int>(rows.size())));
    m_warnings->setVisible(!rows.isEmpty());
}

void ImportPage::showReading() {
    const Imported& imported = m_imported;
    const int scrolled = m_reading->verticalScrollBar()->value();
    m_reading->clear();
    QTextCursor cursor(m_reading->document());
    if (const int picked = m_table->currentRow(); picked >= 0 && picked < m_arrivals.size()) {
        const Character& character = imported.characters[picked];
        if (const Sheet* old = sheetToUpdate(picked); old && m_update->isChecked()) {
            Sheet sheet = character.sheet;
            sheet.side = m_arrivals.has(picked, Arrivals::Tick::Foe) ? Side::Foe : Side::Party;
            appendUpdate(cursor, previewOfUpdate(*old, sheet));
        }
        appendLine(cursor, character.sheet.name, theme().text, true);
        appendLine(cursor, characterLines(character).join('\n') + '\n', theme().text);
        if (const QStringList guesses = imported.origins.value(picked).guesses;
            !guesses.isEmpty()) {
            appendLine(cursor, tr("Assumed"), theme().muted, true);
            appendLine(cursor, guesses.join('\n') + '\n', theme().muted);
        }
    }
    appendLine(cursor, spellsText(imported.spells), theme().text);
    m_reading->moveCursor(QTextCursor::Start);
    m_reading->verticalScrollBar()->setValue(scrolled);
}

void ImportPage::showPicked() {
    const int picked = m_table->currentRow();
    m_reading->verticalScrollBar()->setValue(0);
    showReading();
    if (m_editor->hasFocus() || picked < 0)
        return; // she is mending it, so it stays where it is
    m_editor->showAtTop(m_imported.origins.value(picked).firstLine);
    for (int row = 0; row < m_warnings->count(); ++row)
        if (ownerOf(m_imported.warnings.value(row).line) == picked)
            return m_warnings->scrollToItem(m_warnings->item(row),
                                            QAbstractItemView::PositionAtTop);
}

void ImportPage::goToWarning(int row) {
    const int line = m_imported.warnings.value(row).line;
    if (line == 0 || !m_editor->isVisible())
        return;
    m_editor->setFocus();
    m_editor->showInMiddle(line);
}

QWidget* ImportPage::columnChoices() {
    QStringList kinds{tr("(not used)")};
    for (int kind = 1; kind < columnKinds; ++kind)
        kinds << columnKey(static_cast<Column>(kind));
    const SpellTable& table = *m_imported.table;
    QList<Piece> pieces;
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        QComboBox* box = enumBox(phrase(tr("Column %1"), index + 1), kinds, table.columns[index]);
        connect(box, &QComboBox::activated, this, [this, box, index, guessed = table.columns] {
            m_columns = m_columns.isEmpty() ? guessed : m_columns;
            m_columns[index] = chosen<Column>(box);
            read();
        });
        pieces << column({mutedLabel(box->fontMetrics().elidedText(
                              table.samples[index].simplified(), Qt::ElideRight, px(100))),
                          box},
                         1);
    }
    QWidget* choices = holding(row(pieces << Stretch{}));
    QWidget* scroller = scrolling(choices);
    scroller->setFixedHeight(choices->sizeHint().height() + px(14));
    return scroller;
}

/// A file often has the wrong level for a General spell, and there is no line of it to mend.
QWidget* ImportPage::generalLevels() {
    constexpr int mostAsked = 12;
    QList<QWidget*> boxes;
    const auto ask = [&](QList<Spell>& spells) {
        for (Spell& spell : spells) {
            const Spell* known = builtInSpell(spell.name);
            if (!known || known->level > 0 || boxes.size() == mostAsked)
                continue;
            auto* box = new NumberBox(phrase(tr("Level of %1"), known->name), spell.level, 0);
            connect(box, &QSpinBox::valueChanged, this, [this, &spell](int level) {
                spell.level = level;
                showReading();
            });
            boxes << box;
        }
    };
    if (m_editor->document()->isEmpty()) {
        for (Character& character : m_imported.characters)
            ask(character.sheet.spells);
        ask(m_imported.spells);
    }
    return boxes.isEmpty() ? nullptr : holding(captionedGrid(boxes, 3));
}

bool ImportPage::accept() {
    if (m_typingPause.isActive())
        read();
    if (!m_error.isEmpty()) {
        emit m_desk.complaint(m_error);
        return false;
    }
    if (m_arrivals.size() > 0 && m_imported.spells.isEmpty() &&
        m_arrivals.count(Arrivals::Tick::Fight) + m_arrivals.count(Arrivals::Tick::Roster) == 0) {
        emit m_desk.complaint(tr("Tick someone for the fight or the roster."));
        return false;
    }
    const Import command =
        importCommand(m_desk.saga(), m_imported, m_update->isChecked(), m_arrivals.list());

    if (!m_desk.perform(command))
        return false;

    if (const qsizetype kept = command.keep.library.roster.size();
        kept > m_arrivals.count(Arrivals::Tick::Fight))
        emit m_desk.notice(phrase(tr("Kept in the roster, under Add combatants: %1."), kept));
    if (!command.join.combatants.isEmpty())
        m_desk.selection.choose(command.join.combatants.first().id);
    return true;
}

} // namespace parma::ui
