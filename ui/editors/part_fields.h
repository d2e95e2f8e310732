#pragma once

#include "model/part.h"

#include <QWidget>

namespace parma::ui {

/// The controls of one part, made from the table of fields. Those that it does not use wait in a
/// menu.
class PartFields : public QWidget {
    Q_OBJECT

public:
    PartFields(Part part, int columns);

    const Part& part() const { return m_part; }

signals:
    void edited();

private:
    struct Field {
        QWidget* control;
        QWidget* holder; ///< with its caption
        bool shown;
    };

    void add(QWidget* control, bool shown);
    void arrange();

    Part m_part;
    int m_columns;
    QList<Field> m_fields;
    QWidget* m_more = nullptr;
};

/// "Roll to resist", "Change a total".
QString nameOfKind(const Part& part);

} // namespace parma::ui
