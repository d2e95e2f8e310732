#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QList>

#include <QByteArray>
#include <algorithm>
#include <cstdio>
#include <numeric>

namespace parma::bench {

/// Measurements, in milliseconds unless said otherwise.
struct Samples {
    QList<double> values;

    void time(const auto& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        values << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    double at(double share) const {
        QList<double> sorted = values;
        std::sort(sorted.begin(), sorted.end());
        return sorted[qRound(share * static_cast<double>(sorted.size() - 1))];
    }
    double median() const { return at(0.5); }
    double mean() const {
        return std::accumulate(values.begin(), values.end(), 0.0) /
               static_cast<double>(values.size());
    }
};

double medianOf(int runs, const auto& work) {
    Samples samples;
    for (; runs > 0; --runs)
        samples.time(work);
    return samples.median();
}

/// The most that this process has had resident. Linux only.
inline double peakMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).trimmed().split(' ').first().toDouble() / 1024;
}

} // namespace parma::bench
