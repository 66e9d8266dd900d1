//! The step of a large ladder's rating fit that NumPy does slowly.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

/// Multiplies a vector by the Laplacian of a graph, which is given as the ends and weights of its
/// edges.
#[pyfunction]
pub fn laplacian_product<'py>(
    py: Python<'py>,
    first: PyReadonlyArray1<i64>,
    second: PyReadonlyArray1<i64>,
    weights: PyReadonlyArray1<f64>,
    vector: PyReadonlyArray1<f64>,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let (ends, weights) = (first.as_slice()?.iter().zip(second.as_slice()?), weights.as_slice()?);
    let vector = vector.as_slice()?;
    let mut product = vec![0.0; vector.len()];
    py.detach(|| {
        // Edges mostly come in order of their first end, whose sum then stays in a register.
        let (mut latest, mut sum) = (0, 0.0);
        for ((&first, &second), weight) in ends.zip(weights) {
            if first as usize != latest {
                product[latest] += sum;
                (latest, sum) = (first as usize, 0.0);
            }
            let difference = weight * (vector[latest] - vector[second as usize]);
            sum += difference;
            product[second as usize] -= difference;
        }
        product[latest] += sum;
    });
    Ok(product.into_pyarray(py))
}
