#pragma once

#include "play/step.h"

#include <QJsonObject>

/// A step as a row of a saga file. A correction may play thousands of steps again and alter few,
/// so its row holds only how they differ from those that they replace.
namespace parma {

QByteArray encodeRow(const Step& step);

/// A row that has been read as far as it can be without the steps before it.
class StepRow {
public:
    // Both throw an InputError.
    StepRow(QJsonObject row, int format);
    /// The whole step, given the saga's line before it.
    Step take(const QList<Step>& line);

private:
    Step m_step;
    QJsonValue m_changes; ///< undefined unless the row has them
};

} // namespace parma
