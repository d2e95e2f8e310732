#pragma once

#include "model/spell.h"
#include "widgets/controls.h"

namespace parma::ui {

class RowList;

/// A list of parts, and the fields of the chosen one. With no parts there is only the way to add
/// the first.
class PartsEditor : public QWidget {
    Q_OBJECT

public:
    /// Nothing in an effect happens at once.
    enum class Of { Spell, Effect };

    PartsEditor(Of owner, int columns);

    void setParts(const Parts& parts);
    const Parts& parts() const { return m_parts; }

signals:
    void edited();
    /// She has picked a built-in spell to start from.
    void modelPicked(const parma::Spell& spell);

private:
    QLineEdit* modelField();
    void add(Part part);
    void shift(int by);
    void list();
    void choose(qsizetype index);
    void showChosen();

    Of m_owner;
    int m_columns;
    Parts m_parts;
    RowList* m_list;
    QVBoxLayout* m_chosen = column({});
    QPushButton* m_up;
    QPushButton* m_down;
    QPushButton* m_add;
    QWidget* m_body;
};

} // namespace parma::ui
