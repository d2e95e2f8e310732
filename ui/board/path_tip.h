#pragma once

#include "desk/desk.h"
#include "play/preview.h"

#include <QWidget>

namespace parma::ui {

/// While a spell is held over a card: its odds, and the penetrations that decide its way.
class PathTip : public QWidget {
    Q_OBJECT
public:
    explicit PathTip(QWidget* parent);

    /// With `atAegis`, the target is only there to receive what passes it.
    void describe(const Desk& desk, const SpellAction& action, CombatantId target,
                  const PathPreview& preview, bool atAegis);
    void describe(const Desk& desk, const Attack& attack);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Figure {
        QString name;
        QString value;
        QColor colour; ///< of its part of the bar, if it has one
        double share = 0;
    };

    void addOdds(const Desk& desk, const SpellAction& action, CombatantId target);
    void addGates(const PathPreview& preview);

    /// Empty unless it is a breaker that meets the Aegis.
    static QString fateOfAegis(const SpellAction& action, const Passage& passage);
    void fit();
    /// Returns its height. With no painter it only measures.
    int paintContents(QPainter* painter) const;

    QString m_title;
    QString m_obstacle;
    QString m_subtitle;
    QList<Figure> m_figures;
    QString m_footnote;
    QPixmap m_picture;
};

} // namespace parma::ui
