#pragma once

#include "desk/desk.h"
#include "widgets/controls.h"

namespace parma::ui {

/// Makes an entry in the ledger. It shows what the entry would do, or why it would be refused,
/// before it is made.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    explicit EntryForm(Desk& desk);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Deal {
        Extraction,
        Found,
        HandOut,
        HandIn,
        Aegis,
        PayDues,
        NewDue,
        Enchanting,
        Research,
        Spent,
        Change
    };

    Command command() const;
    QList<QWidget*> controlsFor(Deal deal) const;
    void refresh();

    Desk& m_desk;
    QComboBox* m_deal;
    NumberBox* m_year;
    QComboBox* m_season;
    QComboBox* m_magus;
    NumberBox* m_level;
    NumberBox* m_pawns;
    QComboBox* m_art;
    QComboBox* m_into;
    QLineEdit* m_reason;
    QLabel* m_outlook;
    QPushButton* m_record;
};

} // namespace parma::ui
