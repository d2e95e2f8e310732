#pragma once

#include "desk/desk.h"
#include "rehearsal/comparison.h"
#include "rehearsal/errand.h"
#include "rehearsal/rehearsal.h"

#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPlainTextEdit;
class QPushButton;

namespace parma::ui {

class FigureChart;
struct Figures;

/// Rehearses the fight on the table, for as long as it can be seen.
class RehearsalPanel : public QWidget {
    Q_OBJECT

public:
    explicit RehearsalPanel(Desk& desk);

    bool isRehearsing() const { return m_rehearsal != nullptr; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    Supposition supposition();
    void followBoard();
    void poll();
    void findWhatDecides();
    void stop();
    void redraw();
    void showFindings(bool wanted);
    QString statusText(const Figures& figures) const;
    void fillRunMenu(QMenu* menu);
    void askForRun();
    void openRun(int run, const QString& title);

    Desk& m_desk;
    /// Always the same dice, so that only a change of the encounter moves the figures.
    RehearsalPlan m_plan;
    std::optional<QString> m_decides; ///< once it has been looked for to the end
    Errand m_errand;
    Comparison m_comparison;
    std::unique_ptr<Rehearsal> m_rehearsal;
    QTimer m_soon;
    QTimer m_poll;
    bool m_inSight = false; ///< unlike isVisible(), false in a minimised window
    int m_fight = -1;
    std::optional<ResistanceRule> m_sagaRule;

    QComboBox* m_view;
    QComboBox* m_layouts;
    QComboBox* m_resistance;
    QComboBox* m_play;
    QPushButton* m_open;
    QPushButton* m_tactics;
    QLabel* m_findings;
    QLabel* m_earlierFindings;
    FigureChart* m_chart;
    QPlainTextEdit* m_leftOut;
    QLabel* m_status;
    QPushButton* m_toLeftOut;
    QCheckBox* m_pin;
};

} // namespace parma::ui
