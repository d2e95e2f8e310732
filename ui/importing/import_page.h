#pragma once

#include "desk/desk.h"
#include "import/imported.h"
#include "widgets/form.h"

#include <QTimer>

class QPlainTextEdit;

namespace parma::ui {

class RowList;

/// The preview of an import: the text on the left, to be mended, and what was read on the right.
class ImportPage : public Form {
    Q_OBJECT
public:
    ImportPage(Desk& desk, const QString& text, const QString& source);

private:
    void read();
    void showReading();
    void markLines();
    void goToWarning(int row);
    QWidget* columnChoices();
    QWidget* generalLevels();
    bool accept();

    Desk& m_desk;
    QString m_text;
    QList<Column> m_columns;    ///< as she has assigned them
    std::optional<Side> m_side; ///< if she has chosen one
    Imported m_imported;
    QString m_error;
    QTimer m_typingPause;

    QPlainTextEdit* m_editor;
    QPlainTextEdit* m_reading;
    RowList* m_warnings;
    QLabel* m_status;
    QLayout* m_columnRow;
    QLayout* m_levelRows;
    QCheckBox* m_update;
    QCheckBox* m_foes;
};

} // namespace parma::ui
