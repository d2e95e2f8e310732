#include "editors/parts_editor.h"

#include "editors/part_fields.h"
#include "scenario/built_in.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMenu>
#include <QTimer>

namespace parma::ui {

PartsEditor::PartsEditor(Of owner, int columns)
    : m_owner(owner), m_columns(columns), m_list(new RowList(tr("Parts"), RowList::Height::Short)),
      m_up(button(tr("Up"), [this] { shift(-1); })),
      m_down(button(tr("Down"), [this] { shift(1); })) {
    m_add = menuButton(tr("Add a part"), [this](QMenu* menu) {
        bool lasting = false;
        for (const Part& blank : blankParts()) {
            if (std::exchange(lasting, blank.isLasting()) != blank.isLasting())
                menu->addSeparator();
            menu->addAction(literal(nameOfKind(blank)), this, [this, blank] { add(blank); });
        }
    });
    QPushButton* remove = button(tr("Remove"), [this] {
        const int index = m_list->currentRow();
        m_parts.removeAt(index);
        if (m_parts.isEmpty())
            m_add->setFocus();
        choose(std::min<qsizetype>(index, m_parts.size() - 1));
        emit edited();
    });
    remove->setAccessibleName(tr("Remove the part"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // An effect's form is too narrow for buttons beside the list.
    m_body = holding(owner == Of::Spell
                         ? column({row({Grow{column({m_list, Stretch{}})},
                                        column({row({m_up, m_down, remove}, 4), Stretch{}})}),
                                   m_chosen})
                         : column({m_list, row({m_up, m_down, remove, Stretch{}}, 4), m_chosen}));
    setLayout(column({row({m_add, Grow{modelField()}}), m_body}));
    connect(m_list, &QListWidget::currentRowChanged, this, &PartsEditor::showChosen);
    setParts({});
}

QLineEdit* PartsEditor::modelField() {
    QLineEdit* field = textField(tr("Start from"), {}, tr("Start from a built-in spell"));
    QStringList names;
    for (const Spell& spell : builtInSpells())
        if (!partsOf(spell).isEmpty())
            names << spell.name;
    auto* completer = new QCompleter(names, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
    // So that Enter takes the first match.
    connect(
        field, &QLineEdit::textEdited, completer,
        [completer] {
            const QSignalBlocker quiet(completer);
            completer->popup()->setCurrentIndex(completer->completionModel()->index(0, 0));
        },
        Qt::QueuedConnection);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& name) {
                if (const Spell* spell = builtInSpell(name))
                    emit modelPicked(*spell);
            });
    connect(this, &PartsEditor::modelPicked, field,
            [field] { QTimer::singleShot(0, field, &QLineEdit::clear); });
    return field;
}

void PartsEditor::setParts(const Parts& parts) {
    m_parts = parts;
    choose(0);
}

void PartsEditor::add(Part part) {
    // What follows a roll is nearly always what failing it brings.
    if (!part.as<part::Roll>() && std::ranges::any_of(m_parts, [](const Part& each) {
            return each.as<part::Roll>() != nullptr;
        }))
        part.given = part::If::Failed;
    if (m_owner == Of::Effect && !part.isLasting())
        part.when = part::When::LaterRounds;
    m_parts << part;
    choose(m_parts.size() - 1);
    for (QWidget* control : m_chosen->itemAt(0)->widget()->findChildren<QWidget*>())
        if ((control->focusPolicy() & Qt::TabFocus) && control->isVisibleTo(this)) {
            control->setFocus(Qt::TabFocusReason);
            break;
        }
    emit edited();
}

void PartsEditor::shift(int by) {
    const int index = m_list->currentRow();
    m_parts.swapItemsAt(index, index + by);
    choose(index + by);
    emit edited();
}

void PartsEditor::list() {
    QList<Row> rows;
    for (const Part& part : std::as_const(m_parts))
        rows << Row{.title = withCapital(summary(part)),
                    .marked = rows.size() == m_list->currentRow()};
    const QSignalBlocker quiet(m_list);
    m_list->setRows(rows);
    constexpr int mostInSight = 4;
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->count(), mostInSight) + 1);
}

void PartsEditor::choose(qsizetype index) {
    list();
    {
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(static_cast<int>(index));
    }
    showChosen();
}

void PartsEditor::showChosen() {
    list();
    const int index = m_list->currentRow();
    m_body->setVisible(index >= 0);
    m_up->setEnabled(index > 0);
    m_down->setEnabled(index + 1 < m_parts.size());
    // The old fields may yet finish an edit as they lose the keyboard.
    for (const PartFields* old : findChildren<PartFields*>())
        old->disconnect(this);
    auto* fields = index < 0 ? nullptr : new PartFields(m_parts[index], m_columns);
    replaceContents(m_chosen, fields);
    if (fields)
        connect(fields, &PartFields::edited, this, [this, fields, index] {
            m_parts[index] = fields->part();
            list();
            emit edited();
        });
}

} // namespace parma::ui
