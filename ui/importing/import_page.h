#pragma once

#include "desk/desk.h"
#include "import/imported.h"
#include "importing/arrivals.h"
#include "widgets/form.h"

#include <QTimer>

class QTextEdit;

namespace parma::ui {

class ArrivalsTable;
class MarkedText;
class RowList;

/// The preview of an import: who goes where, the text, to be mended, and what was read.
class ImportPage : public Form {
    Q_OBJECT
public:
    ImportPage(Desk& desk, const QString& text, const QString& source);

    bool isWide() const override { return m_arrivals.size() > 1; }

private:
    void read();
    QList<Piece> ticksForAll();
    void followArrivals();
    void showArrivals();
    void showWarnings();
    void showReading();
    void showPicked();
    /// On the board, or else in the roster; null for a newcomer.
    const Sheet* sheetToUpdate(int index) const;
    /// The character whose text holds this line, or -1.
    int ownerOf(int line) const;
    void goToWarning(int row);
    QWidget* columnChoices();
    QWidget* generalLevels();
    bool accept();

    Desk& m_desk;
    QString m_text;
    QList<Column> m_columns; ///< as she has assigned them
    Imported m_imported;
    QString m_error;
    QTimer m_typingPause;

    Arrivals m_arrivals;
    MarkedText* m_editor;
    QTextEdit* m_reading;
    QLineEdit* m_search;
    ArrivalsTable* m_table;
    QWidget* m_choosing;

    RowList* m_warnings;
    QLabel* m_status;
    QLayout* m_columnRow;
    QLayout* m_levelRows;
    QCheckBox* m_update;
    QLabel* m_allCaption;
    QList<QCheckBox*> m_ticks; ///< for everyone at once
};

} // namespace parma::ui
